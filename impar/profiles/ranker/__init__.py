"""The default profile: weighs the cues of each candidate, and knows when to leave a role empty."""
