"""The end of a match: standings and awards."""

from catchgames.play.history import personal_best
from catchgames.play.moment import Moment
from catchgames.play.views import FinalScene, StageView
from catchgames.play.wording import game_name, seconds_text, tr
from catchgames.rules.standings import Award, awards, only_host, standings


def stage_view(moment: Moment) -> StageView:
    match = moment.match
    places = tuple((standing.place, moment.seat(standing.player)) for standing in standings(match))
    winners = [seat.id for place, seat in places if place == 1]
    prompt = tr("The winner is {names}!") if len(winners) == 1 else tr("{names} share the win!")
    prompt = prompt.format(names=moment.names(winners))
    if len(match.players) == 1:
        best, score = personal_best(moment.record.database, moment.record.id, match) or 0, places[0][1].score
        behind = tr("Your best is {}").format(moment.amount(best)) if best else tr("Better luck next time!")
        prompt = tr("A personal best!") if score > best else behind
    host = only_host(match)
    scene = FinalScene(
        places, tuple(_award(moment, award) for award in awards(match)), moment.seat(host) if host else None
    )
    title = tr("{game} · final standings").format(game=game_name(match.settings.game))
    return StageView(match.settings, title, prompt, scene, ())


def _award(moment: Moment, award: Award) -> tuple[str, str, str]:
    prop, title, detail = {
        "card": ("⚡", tr("Fastest answer"), seconds_text(award.measure)),
        "bonus": ("🔍", tr("Sharpest eye"), tr("bonus at cover {}").format(award.measure)),
        "pen": ("✏", tr("Quickest pen"), seconds_text(award.measure)),
        "drawing": ("🎨", tr("Best artist"), tr("{} guessed").format(award.measure)),
        "guess": ("🔮", tr("Mind reader"), tr("{} right").format(award.measure)),
    }[award.kind]
    return prop, title, f"{moment.name(award.player)} · {detail}"
