"""The line beside Start: how long the match will take, and anything worth knowing first."""

from collections.abc import Sequence

from msgspec.structs import replace

from catchgames.cards.pack import BUILTIN
from catchgames.play import estimates
from catchgames.play.stock import Stock
from catchgames.play.wording import tr
from catchgames.rules import sketch
from catchgames.rules.engine import new_match
from catchgames.rules.moves import Join
from catchgames.rules.settings import Settings
from catchgames.rules.state import Match

_MOST_MINUTES = 150


def planned_match(settings: Settings, players: Sequence[Join], first: int, seed: int = 0) -> Match:
    """Return the match that the lobby describes, or raise a Refusal. "Just my cards" gets its count here."""
    just_mine = settings.just_mine and settings.game == "phrase" and BUILTIN not in settings.packs
    count = Stock(settings).chosen_count("own") if just_mine else 0
    # The lobby hides Short when it offers a number of games instead.
    short = settings.short and (settings.game == "sketch" or settings.hosting == "rotation")
    return new_match(replace(settings, own_cards=count, short=short), players, first, seed)


def advise(match: Match, one_screen: bool, phones: int) -> str:
    settings, count, stock = match.settings, len(match.players), Stock(match.settings)
    minutes = estimates.minutes(match, phones)
    if minutes < _MOST_MINUTES:
        lines = [tr("About {minutes} minutes.").format(minutes=minutes)]
    else:
        lines = [tr("About {hours} hours.").format(hours=round(minutes / 60))]
    takes_turns = settings.game == "phrase" and settings.hosting == "rotation"
    if stock.missing:
        lines.append(tr("A chosen pack is missing or can't be read, so it is left out."))
    lines += (f"{loss}." for loss in stock.lost_cards[:1])
    deck = sketch.deck_for(match) if settings.game == "sketch" else "own"
    own = None if BUILTIN in settings.packs else stock.chosen_count(deck)
    if own == 0:
        lines.append(tr("Your packs have nothing for this game, so built-in cards will top them up."))
    elif settings.game == "sketch" and settings.repeats and own and own < sketch.turns_left(match):
        lines.append(tr("Your {:,} words will come round again.").format(own))
    elif estimates.needs_top_up(match, stock):
        lines.append(tr("Your packs are small, so built-in cards will top them up."))
    elif settings.own_cards:
        line = (
            tr("Just your {:,} pictures, shuffled.")
            if settings.shuffled
            else tr("Just your {:,} pictures, in order.")
        )
        lines.append(line.format(settings.own_cards))
    elif settings.game == "sketch" and own:
        lines.append(tr("Uses up to {} of your {:,} words.").format(sketch.turns_left(match), own))
    elif settings.game == "sketch" and count - phones >= 5 and not settings.short:
        lines.append(tr("With this many sharing one pen, try a short match."))
    elif takes_turns and count < 3:
        lines.append(tr("Taking turns is best with 3 or more. Let Blip host, and you both play."))
    elif takes_turns and one_screen and not phones:
        lines.append(tr("One screen? Let Blip host, and nobody has to look away."))
    return " ".join(lines)
