"""Mock exams: setting a paper, sitting it, and its result."""
