"""Drawing cards, and judging answers to them."""

from collections.abc import Collection

from msgspec.structs import replace

from catchgames.rules import refusals
from catchgames.rules.moves import Answer, Move, PlayerId, Verdict
from catchgames.rules.players import tidy
from catchgames.rules.state import CardRef, Deck, Facts, Match


def upcoming(match: Match, deck: Deck) -> CardRef:
    return CardRef(deck, next((card.number + 1 for card in match.drawn if card.deck == deck), 0))


def draw(match: Match, deck: Deck, guessers: Collection[PlayerId]) -> tuple[Match, CardRef]:
    """Take the next card that none of those who must guess it has read."""
    read = {card for card, readers in match.known if set(readers) & set(guessers)}
    card = upcoming(match, deck)
    while card in read:
        card = CardRef(deck, card.number + 1)
    return replace(match, drawn=(*(last for last in match.drawn if last.deck != deck), card)), card


def judge(match: Match, move: Move, facts: Facts, card: CardRef) -> tuple[str, str]:
    """Return "right", "close" or "wrong" for a verdict or a typed answer, and what was typed."""
    if not isinstance(move.action, Answer):
        return "right" if move.action == Verdict(True) else "wrong", ""
    if not (text := tidy(move.action.text)):
        raise refusals.BlankAnswer
    return facts.grade(card, text, match.player(move.action.player).young), text
