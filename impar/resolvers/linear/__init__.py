"""The linear resolver: each candidate competes, by its features, with leaving the role empty."""
