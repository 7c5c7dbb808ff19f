"""The largest input that is read. docs/formats.md states these for users."""

MAX_LINE = 1_000_000  # characters
MAX_BLOCK = 5_000_000  # characters in a sentence's rows and comments
MAX_TOKENS = 2_000  # in a sentence
MAX_PREDICATES = 500  # in a sentence
