"""The kinds of data that learners are fitted to."""
