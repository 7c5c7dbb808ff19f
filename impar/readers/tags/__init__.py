"""SuperSenseTagger's files, which `--tags` names."""
