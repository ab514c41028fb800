"""Two ways to find a secret in a window: by its words, and by its pixels on the screen."""

import re

from msgspec.structs import replace
from PySide6.QtCore import QPoint, QRect
from PySide6.QtGui import QImage
from PySide6.QtWidgets import QLabel, QWidget

from catchgames.games.phrase.rules import cards as phrase
from catchgames.games.phrase.rules.state import BonusOver, Climbing, PhraseGame
from catchgames.games.phrase.views import stage as phrase_view
from catchgames.games.sketch.rules.state import SketchTurn, TurnOver
from catchgames.ui.stage.stage import Stage
from tests.ui import hands


def live_cards(room):
    """Return the cards whose answers the room must not know yet."""
    play = room.play
    if isinstance(play, SketchTurn):
        return [] if isinstance(play.phase, TurnOver) else [play.card]
    if isinstance(room.phase, Climbing):
        return list(room.phase.row)
    if not isinstance(play, PhraseGame):
        return []
    card = None if phrase_view.answer_is_up(play) else phrase.card_in_play(play)
    return [live for live in {card, None if isinstance(play.phase, BonusOver) else play.bonus} if live]


def names_a_secret(room, window):
    """Whether a title, tooltip, label, spoken line or accessible text holds one, even if it is hidden."""
    texts = [label.text() for label in window.findChildren(QLabel)]
    for widget in (window, *window.findChildren(QWidget)):
        texts += (widget.accessibleName(), widget.accessibleDescription())
        texts += (widget.toolTip(), widget.windowTitle())
    texts += (stage.speech for stage in window.findChildren(Stage))
    answers = (re.escape(room.record.dealer.card(card).answer) for card in live_cards(room))
    return any(re.search(rf"\b{answer}\b", "\n".join(texts)) for answer in answers)


def paints_a_secret(room, widget):
    """Whether what is on screen differs from a fresh painting with the live answers swapped for others."""
    dealer, window = room.record.dealer, widget.window()
    real = {card: dealer.card(card) for card in live_cards(room)}
    hinted = getattr(room.phase, "hint", False)
    other = {"answer": "quite another thing", "accept": ("or this",), "explanation": "Why", "prop": "🐘"}

    def deal(cards):
        dealer._dealt.update(cards)
        room.model._publish()

    # A hint that has been asked for is public, and may be the answer's letter count.
    deal({card: replace(dealt, hint="Asked for") if hinted else dealt for card, dealt in real.items()})
    hands.finish_painting(window)
    is_up = window.isVisible() and not window.isMinimized()
    seen = hands.on_screen(window) if is_up else window.grab().toImage()
    deal({card: replace(dealt, hint="Asked for", **other) for card, dealt in real.items()})
    clean = window.grab().toImage()
    deal(real)
    box = QRect(widget.mapTo(window, QPoint()), widget.size())
    seen, clean = (each.copy(box).convertToFormat(QImage.Format.Format_RGB32) for each in (seen, clean))
    return seen != clean


def shows_a_secret(room, window):
    return names_a_secret(room, window) or paints_a_secret(room, window)
