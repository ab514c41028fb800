"""Refusals and warnings, in words for the person who meets them."""

from catchgames.play.game import Game
from catchgames.rules import refusals
from catchgames.rules.moves import Leave
from catchgames.rules.players import LONGEST_NAME
from catchgames.rules.settings import Settings
from catchgames.rules.state import Match
from catchgames.translation import tr


def explain(refusal: refusals.Refusal, game: Game, settings: Settings) -> str:
    match refusal:
        case refusals.EmptyName():
            return tr("Type a name first.")
        case refusals.LongName():
            return tr("A name can have up to {count} letters.").format(count=LONGEST_NAME)
        case refusals.RepeatedName(args=[name]):
            return tr("Two players are called {name}. Add an initial to one.").format(name=name)
        case refusals.TooFewPlayers() if settings.fewest_players == 1:
            return tr("Type at least one name.")
        case refusals.TooFewPlayers():
            return game.too_few_text(settings)
        case refusals.TooManyPlayers():
            return tr("{game} seats up to {count}. Share a seat as a team.").format(
                game=game.name, count=settings.most_players
            )
        case refusals.BlankBoard():
            return tr("Draw something first")
        case refusals.BlankAnswer():
            return tr("Type an answer first")
        case refusals.AfterStop():
            return tr("That Done came after STOP")
        case refusals.AfterTime():
            return tr("Too late! The clock had stopped")
        case refusals.StaleMove():
            return tr("Too late! That press didn't count")
        case refusals.JustChanged():
            return tr("That had only just changed. Look, then press again")
        case refusals.RepeatedPress():
            return tr("Pressed twice, counted once")
    return tr("That can't be done now.")


def leaving_warning(game: Game, match: Match, leave: Leave) -> str:
    """Say what someone's leaving would end, if anything."""
    staying = [p for p in match.present if p.presence != "leaving" and p.id != leave.player]
    if len(staying) < match.settings.fewest_players:
        return tr("That leaves too few to play, so the match will end with the scores as they stand.")
    if not match.is_over and leave.player in game.rules.hosts(match):
        return tr("They are hosting, so this game will end.")
    return tr("The card or turn in play will be void.") if leave.now else ""
