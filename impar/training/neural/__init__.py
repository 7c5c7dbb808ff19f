"""Training the small networks. It needs the `transformer` extra."""
