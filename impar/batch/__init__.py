"""Many files in one run: resolved apart, on several cores or machines, and safe to interrupt.

Whoever resolves an input writes only a temporary file. The run itself puts each whole one in its
place.
"""

from impar.batch.folder import mirror_into
from impar.batch.runner import BatchRun
from impar.batch.stream import into_stream

__all__ = ["BatchRun", "into_stream", "mirror_into"]
