"""Many files in one run: resolved apart, on several cores or machines, and safe to interrupt.

Whoever resolves a file writes only a draft. The run itself puts each whole draft in its place.
"""

from impar.batch.folder import mirror_into
from impar.batch.joined import into_stream
from impar.batch.runner import Batch

__all__ = ["Batch", "into_stream", "mirror_into"]
