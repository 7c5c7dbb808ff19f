"""The algorithms, side by side. `protocol.py` says what one is, and `loading.py` lists them."""
