"""The line beside Start: how long the match will take, and anything worth knowing first."""

from collections.abc import Sequence

from msgspec.structs import replace

from catchgames.cards.card import card_key
from catchgames.cards.pack import BUILTIN
from catchgames.play.supply import CardSupply
from catchgames.rules.engine import new_match
from catchgames.rules.moves import Join
from catchgames.rules.settings import Settings
from catchgames.rules.state import Match
from catchgames.translation import tr
from catchgames.ui.game import ShownGame
from catchgames.ui.lobby.game_options import GameOptions
from catchgames.ui.lobby.plan import Plan

_MOST_MINUTES = 150


def picks(options: GameOptions, settings: Settings) -> tuple[tuple[str, str], ...]:
    """Return the picked cards that suit the chosen game and packs."""
    deck = options.picks_from(settings)
    piles = CardSupply(settings).picked(deck) if deck and settings.picked else ()
    return tuple((pile.name, card_key(card)) for pile in piles for card in pile.cards)


def with_own_cards(options: GameOptions, settings: Settings) -> Settings:
    """Count the cards of a match that is just the picked ones, or just one's own pictures."""
    if picked := picks(options, settings):
        return replace(settings, picked=picked, own_cards=len(picked), shuffled=False)
    just_mine = settings.just_mine and options.cards_played(settings) == "puzzles"
    return replace(settings, picked=(), own_cards=CardSupply(settings).own_count("own") if just_mine else 0)


def planned_match(plan: Plan, players: Sequence[Join], first: int, seed: int = 0) -> Match:
    """Return the match that the lobby describes, or raise a Refusal."""
    options = plan.game.options
    settings = with_own_cards(options, options.final_settings(plan.settings))
    return new_match(plan.game.rules, settings, players, first, seed)


def advise(game: ShownGame, match: Match, one_screen: bool, phones: int) -> str:
    settings, supply = match.settings, CardSupply(match.settings)
    forecast = game.options.forecast(match, supply, one_screen, phones)
    lines = [duration(forecast.seconds)]
    if supply.missing:
        lines.append(tr("A chosen pack is missing or can't be read, so it is left out."))
    lines += (f"{loss}." for loss in supply.lost_cards[:1])
    counts = {} if BUILTIN in settings.packs else {deck: supply.own_count(deck) for deck in forecast.cards}
    if settings.picked:
        lines.append(tr("Just the cards that you picked, in order."))
    elif settings.own_cards:
        line = (
            tr("Just your {:,} pictures, shuffled.")
            if settings.shuffled
            else tr("Just your {:,} pictures, in order.")
        )
        lines.append(line.format(settings.own_cards))
    elif counts and not any(counts.values()):
        lines.append(tr("Your packs have nothing for this game, so built-in cards will top them up."))
    elif any(count < forecast.cards[deck] for deck, count in counts.items()):
        lines.append(tr("Your packs are small, so built-in cards will top them up."))
    elif forecast.tip:
        lines.append(forecast.tip)
    return " ".join(lines)


def duration(seconds: float) -> str:
    minutes = max(2, round(seconds / 60)) if seconds < 600 else 5 * round(seconds / 300)
    if minutes < _MOST_MINUTES:
        return tr("About {minutes} minutes.").format(minutes=minutes)
    return tr("About {hours} hours.").format(hours=round(minutes / 60))
