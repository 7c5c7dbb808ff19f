"""From files and pipes to documents. docs/formats.md says what is read, and what is refused."""

from impar.readers.documents import document_names, read_documents
from impar.readers.options import ReadOptions
from impar.readers.stream import read_lines

__all__ = ["ReadOptions", "document_names", "read_documents", "read_lines"]
