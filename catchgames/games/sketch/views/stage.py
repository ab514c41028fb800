"""Catch Sketch as the room sees it."""

from collections.abc import Sequence

from catchgames.games.sketch.rules import guesses, heats, turns
from catchgames.games.sketch.rules.settings import blip_plays, is_solo, is_team
from catchgames.games.sketch.rules.state import (
    CountIn,
    Drawing,
    Guess,
    HandOver,
    RaceReplay,
    SketchTurn,
    TurnOver,
)
from catchgames.games.sketch.views import pens
from catchgames.games.sketch.views.scenes import BoardsScene, Lane, RaceScene, ShownBoard
from catchgames.play.context import ViewContext
from catchgames.play.views import Scene, StageView
from catchgames.play.wording import seconds_text
from catchgames.rules.marks import Mark, count_points, end_ms, is_blank, marks_until
from catchgames.rules.moves import DESK, PlayerId
from catchgames.translation import tr


def stage_view(context: ViewContext, turn: SketchTurn) -> StageView:
    match, phase = context.match, turn.phase
    title = tr("Catch Sketch · turn {number} of {turns}").format(
        number=match.completed + 1, turns=match.completed + turns.turns_left(match)
    )
    prompt, lit = _prompt(context, turn)
    timer = context.timer(heats.COUNT_IN_MS) if isinstance(phase, CountIn) else None
    # One drawer's clock would give the next a time to beat, so only a shared one is shown.
    if isinstance(phase, Drawing) and phase.live:
        timer = context.timer(heats.limit_ms(match))
    seats = context.seats({turn.guesser: tr("Guesser")}, lit)
    if is_solo(match.settings):  # Blip can't score, so it has no podium.
        seats = tuple(seat for seat in seats if seat.id == turn.guesser)
    return StageView(
        match.settings, title, prompt, _scene(context, turn), seats, timer, latest=_who_did_it(context, turn)
    )


def _who_did_it(context: ViewContext, turn: SketchTurn) -> str:
    """Name whoever asked for this word, or gave the latest verdict."""
    match turn.phase:
        case HandOver() if turn.asked_by is not None and not turn.runs:
            actor, words = turn.asked_by, tr("{name} asked for a new word, so everyone starts again")
        case TurnOver(stars=stars) if stars and turn.marked_by is not None:
            if not context.phones:
                return ""  # Nobody else could have.
            actor, words = turn.marked_by, tr("{name} marked that guess right")
        case Guess() | TurnOver() if turn.marked_by is not None and not turn.fouls:
            if not context.phones:
                return tr("Guess {count} was wrong").format(count=len(turn.tries))
            actor, words = turn.marked_by, tr("{name} marked guess {count} wrong")
        case _:
            return ""
    name = tr("Someone at the computer") if actor == DESK else context.name(actor)
    return words.format(name=name, count=len(turn.tries))


def _prompt(context: ViewContext, turn: SketchTurn) -> tuple[str, tuple[PlayerId, ...]]:
    guesser, settings = context.name(turn.guesser), context.match.settings
    match turn.phase:
        case RaceReplay(race) if turn.paper:
            lit = (race.stopper,) if race.stopper else ()
            return tr("STOP! Pencils down, and keep your drawings hidden"), lit
        case RaceReplay():
            words = (
                tr("Here is the race") if context.desk.private else tr("Eyes open, {name}! Here is the race")
            )
            return words.format(name=guesser), ()
        case Guess(race, board, misses) as guess:
            words = tr("{name}, what has {artist} drawn?")
            if misses and not is_solo(settings):
                words = tr("{name}, one more guess at {artist}'s")
            elif race.order[board] in turn.paper:
                words = tr("{artist}, hold up your drawing! {name}, what is it?")
            words += " · {stars}" if blip_plays(settings) else tr(" · {stars} each")
            artist, stars = context.name(race.order[board]), guesses.stars_for(context.match, turn, guess)
            return words.format(name=guesser, artist=artist, stars=context.amount(stars)), (turn.guesser,)
        case TurnOver() as over:
            return _result(context, turn, over)
    return pens.prompt(context, turn)


def _result(context: ViewContext, turn: SketchTurn, over: TurnOver) -> tuple[str, tuple[PlayerId, ...]]:
    stars, order = context.amount(over.stars), over.race.order
    if is_team(context.match.settings) and not over.word_out:
        partner, blip = order
        blips = guesses.blips_stars(over)
        if not over.stars:
            return tr("{blips} for Blip").format(blips=context.amount(blips)), (blip,)
        words = tr("{stars} for the team, {blips} for Blip") if blips else tr("{stars} for the team!")
        return words.format(stars=stars, blips=context.amount(blips)), (turn.guesser, partner)
    if not over.stars:
        return tr("No stars this time"), ()
    if is_solo(context.match.settings):
        words = tr("{stars} for {names}!")
        return words.format(stars=stars, names=context.name(turn.guesser)), (turn.guesser,)
    scorers = turn.guesser, order[over.board]
    return tr("{stars} each for {names}!").format(stars=stars, names=context.names(scorers)), scorers


def _scene(context: ViewContext, turn: SketchTurn) -> Scene:
    match turn.phase:
        case RaceReplay(race):
            # Against Blip the partner's board comes first whoever won, so its number would mislead.
            order = () if blip_plays(context.match.settings) else race.order
            tokens = {id: token for token, id in enumerate(order, 1)}
            lanes = tuple(
                Lane(context.seat(run.player), run.finished_ms, tokens.get(run.player))
                for run in heats.runs_so_far(turn)
            )
            live = bool(turn.paper) and not turn.moved
            return RaceScene(lanes, race.cut_off_ms, _race_outcome(context, race.stopper, live), live)
        case Guess() | TurnOver() as phase:
            boards = tuple(_board(context, turn, phase, position) for position in range(len(turn.drawers)))
            wrong = "   ".join(f"“{wrong.text}”" for wrong in turn.tries[-3:] if wrong.text)
            if isinstance(phase, Guess) and is_solo(context.match.settings):
                return _blip_so_far(context, turn, phase, wrong)
            if isinstance(phase, Guess):
                return BoardsScene(turn.card, boards, phase.board, wrong)
            return BoardsScene(turn.card, boards, None, wrong, context.reveal(turn.card), phase.stars)
    return pens.scene(context, turn)


def _race_outcome(context: ViewContext, stopper: PlayerId | None, live: bool) -> str:
    if stopper is None:
        return tr("Time's up!") if live else tr("Pens down!")
    if context.match.player(stopper).is_bot:
        return tr("Blip was quicker, for 1 star!")
    if blip_plays(context.match.settings):
        words = tr("{name} beat Blip, for 1 star!")
    else:
        words = tr("{name} calls STOP!") if live else tr("Pens down when {name} finished!")
    return words.format(name=context.name(stopper))


def _blip_so_far(context: ViewContext, turn: SketchTurn, phase: Guess, wrong: str) -> BoardsScene:
    """Someone playing alone sees one more third of the drawing for each guess."""
    seat = context.seat(turn.drawers[0])
    whole = context.record.marks(turn.card, seat.id)
    first, third = (
        (whole[0].ms, (end_ms(whole[-1]) - whole[0].ms) / guesses.SOLO_GUESSES) if whole else (0, 0)
    )
    before, now = (
        marks_until(whole, round(first + third * thirds)) for thirds in (phase.misses, phase.misses + 1)
    )
    caption = (tr("A third drawn"), tr("Two thirds drawn"), tr("All drawn"))[phase.misses]
    board = ShownBoard(
        seat, 0, "shown", tuple(now), caption, count_points(before) / max(1, count_points(now))
    )
    return BoardsScene(turn.card, (board,), 0, wrong, drawing_seconds=third / 1000)


def _board(context: ViewContext, turn: SketchTurn, phase: Guess | TurnOver, position: int) -> ShownBoard:
    race = phase.race
    seat, token = context.seat(race.order[position]), position + 1 if len(race.order) > 1 else 0
    if seat.id in turn.fouls:
        return ShownBoard(seat, token, "foul", caption=tr("{name}: foul").format(name=seat.name))
    if isinstance(phase, Guess) and position > phase.board:
        return ShownBoard(seat, token, "down", caption=seat.name)
    won = isinstance(phase, TurnOver) and position == phase.board and phase.stars > 0
    if seat.id in turn.paper:
        missed = isinstance(phase, Guess) and position < phase.board
        return ShownBoard(
            seat, token, "right" if won else "missed" if missed else "shown", (), seat.name, on_paper=True
        )
    whole: Sequence[Mark] = context.record.marks(turn.card, seat.id)
    at_stop = heats.board_at_stop(context.match, turn, race, seat.id, context.record)
    if isinstance(phase, TurnOver):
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
