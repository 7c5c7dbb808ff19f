"""The `paper` profile: Laparra & Rigau's ImpAr."""
