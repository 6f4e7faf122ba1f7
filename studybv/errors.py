"""The one base class of every failure that a user can cause or cure."""


class StudyError(Exception):
    """Shown to the user as it is, never as a traceback: "what is wrong; how to fix it"."""
