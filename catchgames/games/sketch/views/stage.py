"""Catch Sketch as the room sees it, and each drawer's own board."""

from collections.abc import Sequence

from catchgames.games.sketch.rules import turns
from catchgames.games.sketch.rules.moves import StartHeat
from catchgames.games.sketch.rules.race import earned_tokens
from catchgames.games.sketch.rules.state import (
    CountIn,
    Drawing,
    Guess,
    HandOver,
    RaceReplay,
    SketchTurn,
    TurnOver,
)
from catchgames.games.sketch.views.scenes import BoardsScene, Lane, Pen, PenScene, RaceScene, ShownBoard
from catchgames.play.context import ViewContext
from catchgames.play.views import OwnBoard, Reveal, Scene, StageView
from catchgames.play.wording import seconds_text
from catchgames.rules.marks import Mark, count_points, is_blank
from catchgames.rules.moves import DESK, PlayerId
from catchgames.translation import tr


def next_heat(context: ViewContext, turn: SketchTurn) -> StartHeat:
    """Those with phones draw first, together. Then the pen goes round."""
    waiting = turns.yet_to_draw(turn)
    on_phones = tuple(id for id in waiting if id in context.phones and id not in dict(turn.moved))
    return StartHeat(on_phones, phones=True) if on_phones else StartHeat(waiting[:1])


def own_board(context: ViewContext, turn: SketchTurn, player: PlayerId) -> OwnBoard:
    seat = context.seat(player)
    if isinstance(turn.phase, CountIn):
        return OwnBoard(seat, turn.card, timer=context.timer(turns.COUNT_IN_MS), counting=True)
    timer = context.timer(turns.deadline(context.match, turn, player, context.record))
    if context.paused:
        return OwnBoard(seat, turn.card, timer=timer)
    word, marks = context.record.dealer.card(turn.card), tuple(context.record.marks(turn.card, player))
    return OwnBoard(seat, turn.card, word.answer, word.prop if seat.young else None, marks, timer)


def stage_view(context: ViewContext, turn: SketchTurn) -> StageView:
    match, phase = context.match, turn.phase
    title = tr("Catch Sketch · turn {number} of {turns}").format(
        number=match.completed + 1, turns=match.completed + turns.turns_left(match)
    )
    prompt, lit = _prompt(context, turn)
    timer = context.timer(turns.COUNT_IN_MS) if isinstance(phase, CountIn) else None
    # One drawer's clock would give the next a time to beat, so only a shared one is shown.
    if isinstance(phase, Drawing) and phase.live:
        timer = context.timer(turns.limit_ms(match))
    seats = context.seats({turn.guesser: tr("Guesser")}, lit)
    return StageView(
        match.settings, title, prompt, _scene(context, turn), seats, timer, latest=_who_did_it(context, turn)
    )


def _who_did_it(context: ViewContext, turn: SketchTurn) -> str:
    """Name whoever asked for this word, or gave the latest verdict."""
    match turn.phase:
        case HandOver() if turn.asked_by is not None and not turn.runs:
            actor, words = turn.asked_by, tr("{name} asked for a new word, so everyone starts again")
        case TurnOver(stars=stars) if stars and turn.marked_by is not None:
            actor, words = turn.marked_by, tr("{name} marked that guess right")
        case Guess() | TurnOver() if turn.marked_by is not None and not turn.fouls:
            actor, words = turn.marked_by, tr("{name} marked guess {count} wrong")
        case _:
            return ""
    name = tr("Someone at the computer") if actor == DESK else context.name(actor)
    return words.format(name=name, count=len(turn.tries))


def _prompt(context: ViewContext, turn: SketchTurn) -> tuple[str, tuple[PlayerId, ...]]:
    guesser = context.name(turn.guesser)
    match turn.phase:
        case HandOver():
            start = next_heat(context, turn)
            if start.phones:
                return tr("Phones ready, {names}").format(names=context.names(start.heat)), start.heat
            return _hand_over(context, turn, start.heat)
        case CountIn(phones=False) | Drawing(phones=False) if context.paused:
            return _hand_over(context, turn, turns.drawing_now(turn))  # carrying on brings the word back
        case CountIn() | Drawing():
            drawing = turns.drawing_now(turn)
            words = tr("{names} is drawing") if len(drawing) == 1 else tr("{names} are drawing")
            return words.format(names=context.names(drawing)), drawing
        case RaceReplay():
            return tr("Eyes open, {name}! Here is the race").format(name=guesser), ()
        case Guess(race, board, misses):
            words = tr("{name}, what has {artist} drawn? · {stars} each")
            if misses:
                words = tr("{name}, one more guess at {artist}'s · {stars} each")
            artist, stars_each = context.name(race.order[board]), context.amount(turns.stars_for(turn, board))
            return words.format(name=guesser, artist=artist, stars=stars_each), (turn.guesser,)
        case TurnOver(race, board, stars) if stars:
            scorers = (turn.guesser, race.order[board])
            words = tr("{stars} each for {names}!")
            return words.format(stars=context.amount(stars), names=context.names(scorers)), scorers
    return tr("No stars this time"), ()


def _hand_over(
    context: ViewContext, turn: SketchTurn, heat: tuple[PlayerId, ...]
) -> tuple[str, tuple[PlayerId, ...]]:
    others = (turn.guesser, *(id for id in turns.yet_to_draw(turn) if id not in heat))
    words = tr("{name}, take the pen · {others}, look away")
    return words.format(name=context.names(heat), others=context.names(others)), heat


def _scene(context: ViewContext, turn: SketchTurn) -> Scene:
    match turn.phase:
        case RaceReplay(race):
            runs = turns.runs_so_far(turn)
            lanes = tuple(
                Lane(context.seat(r.player), r.finished_ms, race.order.index(r.player) + 1) for r in runs
            )
            return RaceScene(lanes, race.cut_off_ms, context.seat(race.stopper) if race.stopper else None)
        case Guess() | TurnOver() as phase:
            boards = tuple(_board(context, turn, phase, position) for position in range(len(turn.drawers)))
            wrong = "   ".join(f"“{wrong.text}”" for wrong in turn.tries[-3:] if wrong.text)
            if isinstance(phase, Guess):
                return BoardsScene(turn.card, boards, phase.board, wrong)
            word = context.record.dealer.card(turn.card)
            return BoardsScene(
                turn.card, boards, None, wrong, Reveal(word.answer, word.explanation), phase.stars
            )
    return PenScene(context.seat(turn.guesser), _pens(context, turn), isinstance(turn.phase, CountIn))


def _pens(context: ViewContext, turn: SketchTurn) -> tuple[Pen, ...]:
    drawing, waiting = turns.drawing_now(turn), turns.yet_to_draw(turn)
    after = [] if context.paused else [id for id in waiting if id not in drawing]
    upcoming = next_heat(context, turn).heat if isinstance(turn.phase, HandOver) else after[:1]
    # A young player's slower clock could still overtake, so tokens wait for them.
    settled = (
        isinstance(turn.phase, Drawing)
        and turn.phase.live
        and not any(context.seat(id).young for id in drawing)
    )
    tokens = earned_tokens(turns.runs_so_far(turn)) if settled else {}
    return tuple(
        Pen(
            context.seat(id),
            "drawing"
            if id in drawing
            else "next"
            if id in upcoming
            else "waiting"
            if id in waiting
            else "drawn",
            tokens.get(id),
        )
        for id in turn.drawers
    )


def _board(context: ViewContext, turn: SketchTurn, phase: Guess | TurnOver, position: int) -> ShownBoard:
    race = phase.race
    seat, token = context.seat(race.order[position]), position + 1
    if seat.id in turn.fouls:
        return ShownBoard(seat, token, "foul", caption=tr("{name}: foul").format(name=seat.name))
    if isinstance(phase, Guess) and position > phase.board:
        return ShownBoard(seat, token, "down", caption=seat.name)
    whole: Sequence[Mark] = context.record.marks(turn.card, seat.id)
    at_stop = turns.board_at_stop(context.match, turn, race, seat.id, context.record)
    if isinstance(phase, TurnOver):
        won = position == phase.board and phase.stars > 0
        drawn = min(1, count_points(at_stop) / max(1, count_points(whole)))
        return ShownBoard(seat, token, "right" if won else "shown", tuple(whole), seat.name, drawn)
    if position < phase.board:
        return ShownBoard(seat, token, "missed", tuple(at_stop), seat.name)
    finished = next(run.finished_ms for run in turn.runs if run.player == seat.id)
    if finished is not None and (race.cut_off_ms is None or finished <= race.cut_off_ms):
        words, ms = tr("{name}'s board, done in {time}"), finished
    elif race.cut_off_ms is None:
        words, ms = tr("{name}'s board"), 0
    else:
        words = (
            tr("{name}'s board was blank at STOP")
            if is_blank(at_stop)
            else tr("{name}'s board at STOP, {time}")
        )
        ms = race.cut_off_ms
    return ShownBoard(
        seat, token, "shown", tuple(at_stop), words.format(name=seat.name, time=seconds_text(ms))
    )
