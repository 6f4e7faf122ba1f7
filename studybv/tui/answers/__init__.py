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

# In an exam nothing is revealed, so what the student would only think of is written down.
_ON_PAPER = {
    "flashcard": _WIDGETS["typed"],
    "cloze": _WIDGETS["typed"],
    "choice": ("choice", "PaperChoiceAnswer"),
    "long": ("long", "EssayAnswer"),
}


def widget_for(kind: str, *, on_paper: bool = False) -> type[Answer]:
    module, name = (on_paper and _ON_PAPER.get(kind)) or _WIDGETS[kind]
    widget: type[Answer] = getattr(importlib.import_module(f"{__name__}.{module}"), name)
    return widget
