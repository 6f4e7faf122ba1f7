"""One answer widget for each card kind."""

import importlib

from studybv.tui.answers.base import Answer

# Kind -> module and class. Each is imported when first needed, which keeps launch quick.
_WIDGETS = {
    "flashcard": ("recall", "RecallAnswer"),
    "cloze": ("recall", "ClozeAnswer"),
    "choice": ("choice", "ChoiceAnswer"),
    "typed": ("line", "LineAnswer"),
    "number": ("line", "LineAnswer"),
    "long": ("long", "LongAnswer"),
    "order": ("order", "OrderAnswer"),
    "match": ("match", "MatchAnswer"),
}


def widget_for(kind: str) -> type[Answer]:
    module, name = _WIDGETS[kind]
    widget: type[Answer] = getattr(importlib.import_module(f"{__name__}.{module}"), name)
    return widget
