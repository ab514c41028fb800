"""Catch Sketch's legal moves as buttons and keys."""

from collections.abc import Iterator

from catchgames.games.sketch.rules import heats
from catchgames.games.sketch.rules.moves import Foul, ShowWord, StartHeat, StopDrawing, TakeSecond, ToDesktop
from catchgames.games.sketch.rules.settings import is_solo
from catchgames.games.sketch.rules.state import CountIn, Drawing, RaceReplay, SketchTurn
from catchgames.games.sketch.views.pens import next_heat
from catchgames.play.buzzer_keys import buzzer_key
from catchgames.play.context import ViewContext
from catchgames.play.views import Offer
from catchgames.rules.moves import DESK, Action, Actor, Answer, Done, Next, PlayerId, Skip, Verdict
from catchgames.translation import tr


def offers(context: ViewContext, turn: SketchTurn, actor: Actor) -> Iterator[Offer]:
    legal = context.legal_actions(actor)
    together = actor == DESK and isinstance(turn.phase, Drawing) and turn.phase.phones
    if together:
        yield from (_place_for(context, turn, id) for id in turn.drawers)
    for action in legal:
        yield from _offers_for(context, turn, action, actor)
    if together and turn.paper:
        yield Offer(ShowWord(), tr("Word again"), "A", enabled=ShowWord() in legal)
    if any(isinstance(action, Foul) for action in legal):
        rule = tr("Their board is hidden and pays nothing. If the word is out, the turn ends with no stars.")
        yield Offer("submenu", tr("Foul"), "F", heading=(tr("Who used letters or numbers?"), rule))


def _place_for(context: ViewContext, turn: SketchTurn, id: PlayerId) -> Offer:
    """Each drawer has a place on the desk: for finishing on paper, or in case their phone drops out."""
    seat, medium = context.seat(id), heats.medium(context.match, turn, id)
    drawing = id in heats.drawing_now(turn)
    if medium == "paper":
        label = tr("{name} is done").format(name=seat.name)
        return Offer(Done(id), label, buzzer_key(seat.number), "player", seat, enabled=drawing)
    if drawing and medium == "phone" and id not in context.phones:
        return Offer(ToDesktop(id), _goes_on_here(context, id), look="player", seat=seat)
    return Offer(ToDesktop(id), "", look="player", enabled=False)


def _goes_on_here(context: ViewContext, player: int) -> str:
    return tr("{name} goes on here").format(name=context.name(player))


def _offers_for(context: ViewContext, turn: SketchTurn, action: Action, actor: Actor) -> Iterator[Offer]:
    phase = turn.phase
    player = getattr(action, "player", actor)
    medium = (
        heats.medium(context.match, turn, player) if isinstance(phase, Drawing) and player != DESK else None
    )
    holds_pen = medium == ("pen" if actor == DESK else "phone")
    if medium == "bot" or (medium and actor != DESK and not holds_pen):
        return
    alone = is_solo(context.match.settings)
    match action:
        case StartHeat():
            start = next_heat(context, turn)
            ready = (
                tr("Draw, Blip!") if alone else tr("{name} is ready").format(name=context.names(start.heat))
            )
            yield Offer(start, tr("Start the race") if start.phones else ready, "Space", "main")
            for id in start.heat if start.phones else ():
                yield Offer(
                    StartHeat((id,)), tr("{name} draws here").format(name=context.name(id)), look="rare"
                )
        case TakeSecond(player):
            yield Offer(action, tr("{name} takes No. 2").format(name=context.name(player)), "2", "right")
        case Verdict() if alone:
            yield Offer(action, tr("No idea"), "Esc", "wrong")
        case Next() if not isinstance(phase, CountIn):
            label = tr("Show the first board") if isinstance(phase, RaceReplay) else tr("Next")
            yield Offer(action, label, "Space", "main")
        case Done(second=False) if holds_pen:
            yield Offer(action, tr("Done"), "Enter", "done")
        case Done() if holds_pen:
            yield Offer(action, tr("Done, show mine 2nd"), "2", "second")
        case StopDrawing(player):
            words = tr("Stop without finishing") if holds_pen else tr("Stop waiting for {name}")
            yield Offer(action, words.format(name=context.name(player)), look="rare")
        case ToDesktop(player) if player in context.phones:
            yield Offer(action, _goes_on_here(context, player), look="rare")
        case Answer(player):
            yield Offer(action, tr("Answer"), "Enter", "type", context.seat(player))
        case Verdict(True):
            yield Offer(action, tr("Right"), "Y", "right", contested=True)
        case Verdict():
            yield Offer(action, tr("Wrong, or pass"), "N", "wrong", contested=True)
        case Foul(player, word_out):
            label = tr("It gave the word away") if word_out else tr("Hide the board")
            yield Offer(action, label, look="submenu", seat=context.seat(player))
        case Skip():
            wanted = heats.drawing_now(turn) or context.was_shown(turn.card)
            people = (id for id in turn.drawers if not context.match.player(id).is_bot)
            drawn = turn.paper or any(context.record.marks(turn.card, id) for id in people)
            question = tr("Put every board away, and start again with a new word?") if drawn else ""
            yield Offer(action, tr("New word"), "S", "plain" if wanted else "rare", question=question)
