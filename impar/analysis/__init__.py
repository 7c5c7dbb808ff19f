"""What can be added to a sentence that lacks it: a parse, roles, one view of syntax, entities."""
