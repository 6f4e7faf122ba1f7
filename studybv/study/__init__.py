"""The rules of study: scheduling, the daily queue, drills, exams and statistics."""
