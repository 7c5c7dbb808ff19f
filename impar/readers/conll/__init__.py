"""The CoNLL family: a row for each token, and a blank line after each sentence."""
