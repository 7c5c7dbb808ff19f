"""The largest input that is read. docs/inputs.md states these for users."""

MAX_LINE = 1_000_000  # characters
MAX_TEXT_LINE = 20_000_000  # where the input may be prose, which some save as a single line
MAX_MARKUP = 10_000_000  # characters of Markdown or HTML, which is read whole
MAX_MAIL = 100_000_000  # bytes of an .eml file, with its attachments
MAX_JSON = 500_000_000  # characters of an indented list, which is read whole
MAX_BLOCK = 5_000_000  # characters in a sentence's rows and comments
MAX_BLOCK_LINES = 20_000  # the same in lines, with ranges and empty nodes
MAX_TOKENS = 2_000  # in a sentence
MAX_TEXT_SENTENCE = 1_000  # tokens in a sentence of prose, or in a line of tokens
MAX_PREDICATES = 500  # in a sentence
MAX_RECORD = 5_000_000  # characters in the text of a collection's record
MAX_ID = 1_000  # characters in its id
