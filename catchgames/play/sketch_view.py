"""Catch Sketch as the room sees it, and each drawer's own easel."""

from collections.abc import Sequence

from catchgames.play.moment import Moment
from catchgames.play.views import (
    Board,
    BoardsScene,
    Easel,
    Lane,
    Pen,
    PenScene,
    RaceScene,
    Reveal,
    Scene,
    StageView,
)
from catchgames.play.wording import seconds_text, tr
from catchgames.rules import sketch
from catchgames.rules.marks import Mark, count_points, is_blank
from catchgames.rules.moves import DESK, PlayerId, Start
from catchgames.rules.race import earned_tokens
from catchgames.rules.state import CountIn, Drawing, Guess, HandOver, Replay, SketchTurn, TurnOver


def next_heat(moment: Moment, turn: SketchTurn) -> Start:
    """Those with phones draw first, together. Then the pen goes round."""
    waiting = sketch.yet_to_draw(turn)
    on_phones = tuple(id for id in waiting if id in moment.phones and id not in dict(turn.moved))
    return Start(on_phones, phones=True) if on_phones else Start(waiting[:1])


def easel(moment: Moment, turn: SketchTurn, player: PlayerId) -> Easel:
    seat = moment.seat(player)
    if isinstance(turn.phase, CountIn):
        return Easel(seat, turn.card, timer=moment.timer(sketch.COUNT_IN_MS), counting=True)
    timer = moment.timer(sketch.deadline(moment.match, turn, player, moment.record))
    if moment.paused:
        return Easel(seat, turn.card, timer=timer)
    word, marks = moment.record.dealer.card(turn.card), tuple(moment.record.marks(turn.card, player))
    return Easel(seat, turn.card, word.answer, word.prop if seat.young else None, marks, timer)


def stage_view(moment: Moment, turn: SketchTurn) -> StageView:
    match, phase = moment.match, turn.phase
    title = tr("Catch Sketch · turn {number} of {turns}").format(
        number=match.completed + 1, turns=match.completed + sketch.turns_left(match)
    )
    prompt, lit = _prompt(moment, turn)
    timer = moment.timer(sketch.COUNT_IN_MS) if isinstance(phase, CountIn) else None
    # One drawer's clock would give the next a time to beat, so only a shared one is shown.
    if isinstance(phase, Drawing) and phase.live:
        timer = moment.timer(sketch.limit_ms(match))
    seats = moment.seats({turn.guesser: tr("Guesser")}, lit)
    return StageView(
        match.settings, title, prompt, _scene(moment, turn), seats, timer, latest=_who_did_it(moment, turn)
    )


def _who_did_it(moment: Moment, turn: SketchTurn) -> str:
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
    name = tr("Someone at the computer") if actor == DESK else moment.name(actor)
    return words.format(name=name, count=len(turn.tries))


def _prompt(moment: Moment, turn: SketchTurn) -> tuple[str, tuple[PlayerId, ...]]:
    guesser = moment.name(turn.guesser)
    match turn.phase:
        case HandOver():
            start = next_heat(moment, turn)
            if start.phones:
                return tr("Phones ready, {names}").format(names=moment.names(start.heat)), start.heat
            return _hand_over(moment, turn, start.heat)
        case CountIn(phones=False) | Drawing(phones=False) if moment.paused:
            return _hand_over(moment, turn, sketch.drawing_now(turn))  # carrying on brings the word back
        case CountIn() | Drawing():
            drawing = sketch.drawing_now(turn)
            words = tr("{names} is drawing") if len(drawing) == 1 else tr("{names} are drawing")
            return words.format(names=moment.names(drawing)), drawing
        case Replay():
            return tr("Eyes open, {name}! Here is the race").format(name=guesser), ()
        case Guess(race, board, misses):
            words = tr("{name}, what has {artist} drawn? · {stars} each")
            if misses:
                words = tr("{name}, one more guess at {artist}'s · {stars} each")
            artist, stars_each = moment.name(race.order[board]), moment.amount(sketch.stars_for(turn, board))
            return words.format(name=guesser, artist=artist, stars=stars_each), (turn.guesser,)
        case TurnOver(race, board, stars) if stars:
            scorers = (turn.guesser, race.order[board])
            words = tr("{stars} each for {names}!")
            return words.format(stars=moment.amount(stars), names=moment.names(scorers)), scorers
    return tr("No stars this time"), ()


def _hand_over(
    moment: Moment, turn: SketchTurn, heat: tuple[PlayerId, ...]
) -> tuple[str, tuple[PlayerId, ...]]:
    others = (turn.guesser, *(id for id in sketch.yet_to_draw(turn) if id not in heat))
    words = tr("{name}, take the pen · {others}, look away")
    return words.format(name=moment.names(heat), others=moment.names(others)), heat


def _scene(moment: Moment, turn: SketchTurn) -> Scene:
    match turn.phase:
        case Replay(race):
            runs = sketch.runs_so_far(turn)
            lanes = tuple(
                Lane(moment.seat(r.player), r.finished_ms, race.order.index(r.player) + 1) for r in runs
            )
            return RaceScene(lanes, race.cut_off_ms, moment.seat(race.stopper) if race.stopper else None)
        case Guess() | TurnOver() as phase:
            boards = tuple(_board(moment, turn, phase, position) for position in range(len(turn.drawers)))
            wrong = "   ".join(f"“{wrong.text}”" for wrong in turn.tries[-3:] if wrong.text)
            if isinstance(phase, Guess):
                return BoardsScene(turn.card, boards, phase.board, wrong)
            word = moment.record.dealer.card(turn.card)
            return BoardsScene(
                turn.card, boards, None, wrong, Reveal(word.answer, word.explanation), phase.stars
            )
    return PenScene(moment.seat(turn.guesser), _pens(moment, turn), isinstance(turn.phase, CountIn))


def _pens(moment: Moment, turn: SketchTurn) -> tuple[Pen, ...]:
    drawing, waiting = sketch.drawing_now(turn), sketch.yet_to_draw(turn)
    after = [] if moment.paused else [id for id in waiting if id not in drawing]
    upcoming = next_heat(moment, turn).heat if isinstance(turn.phase, HandOver) else after[:1]
    # A young player's slower clock could still overtake, so tokens wait for them.
    settled = (
        isinstance(turn.phase, Drawing)
        and turn.phase.live
        and not any(moment.seat(id).young for id in drawing)
    )
    tokens = earned_tokens(sketch.runs_so_far(turn)) if settled else {}
    return tuple(
        Pen(
            moment.seat(id),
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


def _board(moment: Moment, turn: SketchTurn, phase: Guess | TurnOver, position: int) -> Board:
    race = phase.race
    seat, token = moment.seat(race.order[position]), position + 1
    if seat.id in turn.fouls:
        return Board(seat, token, "foul", caption=tr("{name}: foul").format(name=seat.name))
    if isinstance(phase, Guess) and position > phase.board:
        return Board(seat, token, "down", caption=seat.name)
    whole: Sequence[Mark] = moment.record.marks(turn.card, seat.id)
    at_stop = sketch.board_at_stop(moment.match, turn, race, seat.id, moment.record)
    if isinstance(phase, TurnOver):
        won = position == phase.board and phase.stars > 0
        drawn = min(1, count_points(at_stop) / max(1, count_points(whole)))
        return Board(seat, token, "right" if won else "shown", tuple(whole), seat.name, drawn)
    if position < phase.board:
        return Board(seat, token, "missed", tuple(at_stop), seat.name)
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
    return Board(seat, token, "shown", tuple(at_stop), words.format(name=seat.name, time=seconds_text(ms)))
