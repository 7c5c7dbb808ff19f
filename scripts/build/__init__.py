"""Scripts that build the files in resources/."""
