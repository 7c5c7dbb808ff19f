"""The frozen encoder and the small networks over it, which stages and a resolver share.

Only `model.py` and `pretrained.py` can be imported without loading PyTorch.
"""
