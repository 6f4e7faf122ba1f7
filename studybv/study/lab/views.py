"""Which of a reading's plots share the screen."""

from collections.abc import Collection

_VIEWS = {
    "both": ("fits", "curves"),
    "fits": ("fits",),
    "curves": ("curves",),
    "paths": ("paths", "rival paths", "curves"),
}


def plots_in(view: str, available: Collection[str], room: int) -> list[str]:
    """A view that this set-up cannot give falls back on the usual one."""
    keys = _VIEWS[view if _VIEWS[view][0] in available else "both"]
    return [key for key in keys if key in available][:room]


def next_view(view: str, available: Collection[str], room: int) -> str:
    """The next that looks different."""
    names = list(_VIEWS)
    place, shown = names.index(view), plots_in(view, available, room)
    others = names[place + 1 :] + names[:place]
    usable = (name for name in others if _VIEWS[name][0] in available)
    return next((name for name in usable if plots_in(name, available, room) != shown), view)
