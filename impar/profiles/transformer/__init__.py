"""The `transformer` profile: small networks over a frozen encoder that reads the text.

Only `profile.py` and `hub.py` can be imported without loading PyTorch.
"""
