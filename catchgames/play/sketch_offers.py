"""Catch Sketch's legal moves as buttons and keys."""

from collections.abc import Iterator

from catchgames.play.moment import Moment
from catchgames.play.sketch_view import next_heat
from catchgames.play.views import Offer
from catchgames.play.wording import tr
from catchgames.rules import sketch
from catchgames.rules.engine import legal_actions
from catchgames.rules.moves import (
    DESK,
    Action,
    Actor,
    Answer,
    Done,
    Foul,
    Next,
    PenDown,
    Skip,
    Start,
    ToDesktop,
    Verdict,
)
from catchgames.rules.state import CountIn, Drawing, Guess, HandOver, Replay, SketchTurn


def offers(moment: Moment, turn: SketchTurn, actor: Actor) -> Iterator[Offer]:
    legal = legal_actions(moment.match, actor, moment.clock_ms)
    if actor == DESK and isinstance(turn.phase, Drawing) and turn.phase.phones:
        yield from _lost_phones(moment, turn)
    for action in legal:
        yield from _offers_for(moment, turn, action, actor)
    if any(isinstance(action, Foul) for action in legal):
        yield Offer("fouls", tr("Foul"), "F")


def step_name(turn: SketchTurn) -> str:
    """Name the step that led to this phase."""
    return {HandOver: tr("new turn"), Guess: tr("first board")}.get(type(turn.phase), tr("start"))


def _lost_phones(moment: Moment, turn: SketchTurn) -> Iterator[Offer]:
    """Keep a place for each drawer, where a button appears if their phone drops out."""
    for id in turn.drawers:
        if id in sketch.drawing_now(turn) and id not in moment.phones:
            yield Offer(ToDesktop(id), _goes_on_here(moment, id), look="player", seat=moment.seat(id))
        else:
            yield Offer(ToDesktop(id), "", look="player", enabled=False)


def _goes_on_here(moment: Moment, player: int) -> str:
    return tr("{name} goes on here").format(name=moment.name(player))


def _offers_for(moment: Moment, turn: SketchTurn, action: Action, actor: Actor) -> Iterator[Offer]:
    phase = turn.phase
    holds_pen = isinstance(phase, Drawing) and phase.phones != (actor == DESK)
    if isinstance(phase, Drawing) and actor != DESK and not holds_pen:
        return
    match action:
        case Start():
            start = next_heat(moment, turn)
            ready = tr("{name} is ready").format(name=moment.names(start.heat))
            yield Offer(start, tr("Start the race") if start.phones else ready, "Space", "main")
            for id in start.heat if start.phones else ():
                yield Offer(Start((id,)), tr("{name} draws here").format(name=moment.name(id)), look="rare")
        case Next() if not isinstance(phase, CountIn):
            label = tr("Show the first board") if isinstance(phase, Replay) else tr("Next")
            yield Offer(action, label, "Space", "main")
        case Done(second=False) if holds_pen:
            yield Offer(action, tr("Done"), "Enter", "done")
        case Done() if holds_pen:
            yield Offer(action, tr("Done, show mine 2nd"), "2", "second")
        case PenDown(player):
            words = tr("Stop without finishing") if holds_pen else tr("Stop waiting for {name}")
            yield Offer(action, words.format(name=moment.name(player)), look="rare")
        case ToDesktop(player) if player in moment.phones:
            yield Offer(action, _goes_on_here(moment, player), look="rare")
        case Answer(player):
            yield Offer(action, tr("Answer"), "Enter", "type", moment.seat(player))
        case Verdict(True):
            yield Offer(action, tr("Right"), "Y", "right", contested=True)
        case Verdict():
            yield Offer(action, tr("Wrong, or pass"), "N", "wrong", contested=True)
        case Foul(player, word_out):
            label = tr("It gave the word away") if word_out else tr("Hide the board")
            yield Offer(action, label, look="foul", seat=moment.seat(player))
        case Skip():
            wanted = sketch.drawing_now(turn) or turn.card in moment.record.dealer.spoiled
            drawn = any(moment.record.marks(turn.card, id) for id in turn.drawers)
            question = tr("Put every board away, and start again with a new word?") if drawn else ""
            yield Offer(action, tr("New word"), "S", "plain" if wanted else "rare", question=question)
