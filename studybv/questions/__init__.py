"""A card and a seed make a Question; a Question marks an answer."""
