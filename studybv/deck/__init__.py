"""YAML files become validated cards, or problems with a file and a line."""
