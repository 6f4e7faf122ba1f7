"""Opening a file at a line in the user's editor."""

import os
import shlex
import shutil
import subprocess
from contextlib import ExitStack, suppress
from pathlib import Path, PureWindowsPath
from typing import Any

from textual.app import App, SuspendNotSupported

from studybv.errors import StudyError

# Editors that do not take `+LINE FILE`.
_LINE_ARGUMENTS = {
    **dict.fromkeys(("code", "codium", "cursor"), ("--wait", "--goto", "{file}:{line}")),
    **dict.fromkeys(("subl", "zed"), ("--wait", "{file}:{line}")),
    "hx": ("{file}:{line}",),
    "kate": ("--block", "--line", "{line}", "{file}"),
    "mate": ("--wait", "--line", "{line}", "{file}"),
    "notepad++": ("-n{line}", "{file}"),
    **dict.fromkeys(("notepad", "open"), ("{file}",)),
}


def editor_command(editor: str, path: Path, line: int, *, windows: bool) -> list[str]:
    """No shell reads this, so a file's name is only ever a name."""
    if shutil.which(editor):  # A path with spaces, not quoted.
        words = [editor]
    else:
        words = [word.strip('"') for word in shlex.split(editor, posix=not windows)]
    arguments = _LINE_ARGUMENTS.get(PureWindowsPath(words[0]).stem.lower(), ("+{line}", "{file}"))
    program = shutil.which(words[0]) or words[0]  # Windows needs the `.cmd` of `code.cmd`.
    if program.lower().endswith((".cmd", ".bat")) and set(str(path)) & set('&|<>^%!"'):
        raise ValueError("a batch file would run part of this file's name")
    return [program, *words[1:], *(a.format(file=path.absolute(), line=line) for a in arguments)]


def edit(app: App[Any], path: Path, line: int) -> None:
    windows = os.name == "nt"
    chosen = (os.environ.get(name, "").strip() for name in ("EDITOR", "VISUAL"))
    default = "notepad" if windows else "nano" if shutil.which("nano") else "vi"
    editor = next(filter(None, chosen), default)
    failure = None
    with ExitStack() as stack:
        with suppress(SuspendNotSupported):  # No terminal to hand over; a window still opens.
            stack.enter_context(app.suspend())
        try:  # An exception that left `suspend` would leave the app suspended for good.
            subprocess.run(editor_command(editor, path, line, windows=windows), check=False)
        except (OSError, ValueError) as error:
            failure = error
    if failure:
        raise StudyError(f"the editor `{editor}` could not be started ({failure}); set EDITOR")
