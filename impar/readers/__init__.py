"""From files and pipes to documents. docs/inputs.md says what is read, and what is refused."""

from impar.files.decoding import read_lines
from impar.readers.documents import document_names, read_documents
from impar.readers.options import ReadOptions

__all__ = ["ReadOptions", "document_names", "read_documents", "read_lines"]
