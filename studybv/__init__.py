"""Terminal flashcards and simulated questions on bias, variance and regularisation."""
