"""The neural resolver: a network scores each candidate against leaving the role empty."""
