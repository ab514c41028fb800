"""Before any board is shown: who draws next and on what, as the room and each drawer see it."""

from msgspec.structs import replace

from catchgames.games.sketch.rules import heats
from catchgames.games.sketch.rules.moves import StartHeat
from catchgames.games.sketch.rules.race import earned_tokens
from catchgames.games.sketch.rules.settings import blip_plays, is_solo, sketch_settings
from catchgames.games.sketch.rules.state import CountIn, Drawing, HandOver, SketchTurn
from catchgames.games.sketch.rules.turns import WINNING_STARS
from catchgames.games.sketch.views.scenes import EarlierDrawing, Pen, PenScene
from catchgames.play.buzzer_keys import buzzer_key
from catchgames.play.context import ViewContext
from catchgames.play.views import OwnBoard, Seat
from catchgames.rules.moves import PlayerId
from catchgames.rules.players import clockwise_from
from catchgames.translation import tr

_EARLIER_DRAWINGS = 3


def next_heat(context: ViewContext, turn: SketchTurn) -> StartHeat:
    """Phones, paper and a pen on a private screen start together. Whoever is left takes the pen in turn."""
    match, paper = context.match, sketch_settings(context.match.settings).paper
    waiting = tuple(id for id in heats.yet_to_draw(turn) if not match.player(id).is_bot)
    on_phones = tuple(id for id in waiting if id in context.phones and id not in dict(turn.moved))
    lacking = tuple(id for id in waiting if id not in on_phones)
    if waiting and not turn.runs and not turn.moved:
        if paper == "all":
            return StartHeat(waiting, True, waiting)
        has_screen = context.desk.private
        if paper == "some" or (on_phones and len(lacking) == 1 and has_screen):
            in_turn = clockwise_from(match, turn.last_pen or turn.guesser)
            pen = next((id for id in in_turn if id in lacking), None) if has_screen else None
            return StartHeat(waiting, True, tuple(id for id in lacking if id != pen), pen)
    return StartHeat(on_phones, phones=True) if on_phones else StartHeat(waiting[:1])


def own_board(context: ViewContext, turn: SketchTurn, player: PlayerId) -> OwnBoard:
    seat, word = context.seat(player), context.card(turn.card)
    marks = tuple(context.record.marks(turn.card, player))
    if context.match.player(player).is_bot:  # It draws during the count-in, so that its strokes are ready.
        return OwnBoard(seat, turn.card, word.answer, word.prop, marks)
    if isinstance(turn.phase, CountIn):
        return OwnBoard(seat, turn.card, timer=context.timer(heats.COUNT_IN_MS), counting=True)
    timer = context.timer(heats.deadline(context.match, turn, player, context.record))
    if context.paused:
        return OwnBoard(seat, turn.card, timer=timer)
    return OwnBoard(seat, turn.card, word.answer, word.prop if seat.young else None, marks, timer)


def prompt(context: ViewContext, turn: SketchTurn) -> tuple[str, tuple[PlayerId, ...]]:
    guesser, drawing = context.name(turn.guesser), heats.drawing_now(turn)
    if is_solo(context.match.settings):
        return tr("{name}, watch what Blip draws").format(name=guesser), (turn.guesser,)
    if isinstance(turn.phase, HandOver):
        start = next_heat(context, turn)
        if not start.phones:
            return _hand_over(context, turn, start.heat)
        words = (
            tr("Pencils ready! {guesser}, get set to look away")
            if start.paper
            else tr("Phones ready, {names}")
        )
        words += tr(" · {pen} has the pen") if start.pen else ""
        names = {"names": context.names([id for id in start.heat if id != start.pen]), "guesser": guesser}
        return words.format(pen=context.name(start.pen or turn.guesser), **names), start.heat
    if _guesser_must_look_away(context, turn):
        return tr("{name}, look away!").format(name=guesser), (turn.guesser,)
    if context.paused and (pen := heats.pen_holder(context.match, turn)):
        return _hand_over(context, turn, (pen,))  # carrying on brings the word back
    if _on_paper(turn):
        return tr("{name} can look now · drawers, press your key when done").format(name=guesser), drawing
    words = tr("{names} is drawing") if len(drawing) == 1 else tr("{names} are drawing")
    return words.format(names=context.names(drawing)), drawing


def scene(context: ViewContext, turn: SketchTurn) -> PenScene:
    settings, word = sketch_settings(context.match.settings), context.card(turn.card)
    rule = {
        0: tr(
            "Draw fast, with no letters or numbers! Slow boards are cut short. "
            "Reaching {stars} stars ends the game."
        ).format(stars=WINNING_STARS),
        1: tr(
            "One guess at a third of the drawing, one at two thirds and one at the end, for 3, 2 and 1 stars."
        ),
        2: tr("Beat Blip to it, with no letters or numbers! You two are a team."),
    }[settings.people]
    looks_at_pen = not context.desk.private and not is_solo(settings)
    shown = PenScene(
        context.seat(turn.guesser), _pens(context, turn), isinstance(turn.phase, CountIn), rule, looks_at_pen
    )
    if isinstance(turn.phase, HandOver):
        return replace(shown, earlier=_earlier_drawings(context, turn))
    if not _guesser_must_look_away(context, turn):
        return shown
    shown = replace(shown, rule=tr("Look away, {name}! Here comes the word.").format(name=shown.guesser.name))
    if isinstance(turn.phase, CountIn) or context.paused or context.clock_ms < heats.word_times(turn)[1]:
        return shown
    is_for_young = any(context.match.player(id).young for id in turn.paper)
    return replace(shown, word=word.answer, prop=word.prop if is_for_young else None)


def _on_paper(turn: SketchTurn) -> bool:
    return any(id in turn.paper for id in heats.drawing_now(turn))


def _guesser_must_look_away(context: ViewContext, turn: SketchTurn) -> bool:
    """Whether the word is on the stage, or about to be."""
    return _on_paper(turn) and (
        isinstance(turn.phase, CountIn) or context.clock_ms < heats.word_times(turn)[2]
    )


def _hand_over(
    context: ViewContext, turn: SketchTurn, heat: tuple[PlayerId, ...]
) -> tuple[str, tuple[PlayerId, ...]]:
    waiting = (id for id in heats.yet_to_draw(turn) if id not in heat and not context.match.player(id).is_bot)
    words = (
        tr("{name}, take the pen")
        if context.desk.private
        else tr("{name}, take the pen · {others}, look away")
    )
    return words.format(name=context.names(heat), others=context.names([turn.guesser, *waiting])), heat


def _pens(context: ViewContext, turn: SketchTurn) -> tuple[Pen, ...]:
    match, drawing, waiting = context.match, heats.drawing_now(turn), heats.yet_to_draw(turn)
    upcoming = () if context.paused else tuple(id for id in waiting if id not in drawing)[:1]
    if isinstance(turn.phase, HandOver):
        start = next_heat(context, turn)
        upcoming = (*start.heat, *(id for id in waiting if match.player(id).is_bot))
        turn = replace(turn, paper=turn.paper + start.paper)
    # A young player's slower clock could still overtake, so tokens wait for them.
    live = isinstance(turn.phase, Drawing) and turn.phase.live and not blip_plays(match.settings)
    settled = live and not any(match.player(id).young for id in drawing)
    tokens = earned_tokens(heats.runs_so_far(turn)) if settled else {}

    def pen(seat: Seat) -> Pen:
        key = buzzer_key(seat.number) if seat.id in turn.paper else ""
        shown = Pen(seat, "drawn", tokens.get(seat.id), heats.medium(match, turn, seat.id), key)
        if seat.id in drawing:
            return replace(shown, state="drawing")
        if seat.id in waiting:
            return replace(shown, state="next" if seat.id in upcoming else "waiting")
        return shown

    return tuple(pen(context.seat(id)) for id in turn.drawers)


def _earlier_drawings(context: ViewContext, turn: SketchTurn) -> tuple[EarlierDrawing, ...]:
    """A different few come up after each heat."""
    record = context.record
    boards = [
        (card, id)
        for card, id in record.public_boards()[::-1]
        if card != turn.card and context.was_shown(card)
    ]
    first = len(turn.runs) * _EARLIER_DRAWINGS % max(1, len(boards))
    return tuple(
        EarlierDrawing(card, context.seat(id), context.card(card).answer, tuple(record.marks(card, id)))
        for card, id in (boards[first:] + boards[:first])[:_EARLIER_DRAWINGS]
    )
