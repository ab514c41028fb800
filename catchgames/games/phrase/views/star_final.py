"""The Star Final as the room sees it, and what its climber and its judge are offered."""

from collections.abc import Iterator

from msgspec.structs import replace

from catchgames.games.phrase.rules import finish, star_final
from catchgames.games.phrase.rules.moves import Pass
from catchgames.games.phrase.rules.settings import CLIMB_MS, CLIMB_ROWS
from catchgames.games.phrase.rules.state import Climbing, ClimbOver, ClimbReady, StarFinal
from catchgames.games.phrase.views.scenes import ClimbScene, Slot
from catchgames.games.phrase.views.stage import secret
from catchgames.play.context import ViewContext
from catchgames.play.views import ANY_KEY, Offer, PrivateView, StageView
from catchgames.rules.moves import DESK, QUIZMASTER, Action, Actor, Answer, Buzz, Next, Skip, Verdict
from catchgames.storage.history import best_feat, past_matches
from catchgames.translation import tr


def choose_judge(context: ViewContext) -> Actor | None:
    """Return someone who can read the answers unseen, if anyone can."""
    judges = finish.possible_judges(context.match)
    on_phones = [judge for judge in judges if judge in context.phones]
    if not context.desk.private:
        return next(iter(on_phones), None)
    has_laptop = QUIZMASTER if QUIZMASTER in judges else context.desk.reader
    return has_laptop if has_laptop in judges else next(iter(on_phones + judges), None)


def stage_view(context: ViewContext, final: StarFinal) -> StageView:
    seats = context.seats({final.judge: tr("Judge")} if final.judge else {}, (final.player,))
    timer = context.timer(CLIMB_MS) if isinstance(final.phase, Climbing) else None
    scene = _scene(context, final)
    return StageView(context.match.settings, tr("Star Final"), _prompt(context, final), scene, seats, timer)


def offers(context: ViewContext, final: StarFinal, actor: Actor) -> Iterator[Offer]:
    legal = context.legal_actions(actor)
    # With no judge, the whole party is round the keyboard.
    shared = actor == DESK and final.judge is None and len(context.match.seated) > 1
    for action in legal:
        for offer in _offers_for(context, final, action, actor):
            yield replace(offer, contested=offer.contested or (shared and isinstance(action, Buzz | Pass)))
    if isinstance(final.phase, Climbing) and actor in (DESK, final.judge):  # It keeps Pause in its place.
        yield Offer(Skip(), tr("Skip card"), "S", enabled=Skip() in legal, contested=shared)


def private(
    context: ViewContext, view: PrivateView, final: StarFinal, actor: Actor, is_private: bool
) -> PrivateView:
    if not isinstance(phase := final.phase, Climbing):
        return view
    if final.judge is None:
        missed = actor == final.player and phase.wrong and not phase.typing
        return replace(view, note=tr("Sorry, it isn't “{}”").format(phase.wrong)) if missed else view
    if actor not in (DESK, final.judge) or not (card := secret(context, phase.card)):
        return view
    card = replace(card, filtered=False)  # There is no time to wait for the filter.
    if is_private:
        return replace(view, secret=card, must_read=True)
    peeked = replace(card, hint="", face=None) if context.desk.peeking else None
    return replace(view, can_peek=True, secret=peeked, must_read=True)


def cue(before: StarFinal, action: Action, after: StarFinal) -> str | None:
    if len(after.cleared) > len(before.cleared):
        return "right"
    if isinstance(action, Answer) and isinstance(after.phase, Climbing) and not after.phase.retrying:
        return "wrong"
    return "cover" if isinstance(action, Pass | Answer) else None


def _offers_for(context: ViewContext, final: StarFinal, action: Action, actor: Actor) -> Iterator[Offer]:
    seat = context.seat(final.player)
    match action, final.phase:
        case Next(), ClimbReady():
            yield Offer(action, tr("Start the clock"), "Space", "main")
        case Next(), Climbing():  # Space was Pass a moment ago, and it is the clock that changed it.
            yield Offer(action, tr("End the climb"), "Space", "main", contested=True)
        case Next(), _:
            yield Offer(action, tr("Back to the standings"), "Space", "main", contested=True)
        case Buzz(), _:
            yield Offer(action, tr("Type an answer"), str(seat.number), "right", seat, races=True)
            if actor == DESK:
                yield Offer(action, "", ANY_KEY, "key", seat, races=True)
        case Answer(), _:
            yield Offer(action, tr("Answer"), "Enter", "type", seat)
        case Verdict(True), _:
            yield Offer(action, tr("Right"), "Y", "right")
        case Verdict(), _:
            yield Offer(action, tr("No idea"), "Esc", "wrong")
        case Pass(), _:
            yield Offer(action, tr("Pass"), "Space", "step")


def _prompt(context: ViewContext, final: StarFinal) -> str:
    match final.phase:
        case ClimbReady():
            words = tr("{name}, reach for the star!")
        case Climbing(retrying=True):
            words = tr("So close, {name}! One more try")
        case Climbing(typing=True):
            words = tr("{name}, type your answer")
        case Climbing() if context.clock_ms >= CLIMB_MS:
            words = tr("Time's up!")
        case Climbing() if final.judge is None:
            words = tr("{name}, type what you see, or pass")
        case Climbing():
            words = tr("{name}, say what you see, or pass")
        case ClimbOver() if final.cleared:
            return context.game.feat_text(star_final.climbs(context.match)[-1][1]) + "!"
        case _:
            words = tr("Those were hard ones, {name}!")
    return words.format(name=context.name(final.player))


def _scene(context: ViewContext, final: StarFinal) -> ClimbScene:
    scene = ClimbScene(context.seat(final.player), _rows(context, final), len(final.cleared))
    match final.phase:
        case Climbing() as climbing:
            solved = context.card(final.cleared[-1].card).answer if final.cleared else ""
            face = None if context.paused else context.face(climbing.card)
            return replace(scene, face=face, solved=solved, wrong=climbing.wrong)
        case ClimbOver(missed):
            last = missed or final.cleared[-1].card
            return replace(
                scene, face=context.face(last), reveal=context.reveal(last), record=_record(context, final)
            )
    return replace(scene, lines=_rule_lines(context, final), record=_record(context, final))


def _rule_lines(context: ViewContext, final: StarFinal) -> tuple[str, ...]:
    if final.judge is None:
        judging = tr("Type your answers. The clock holds while you do")
    else:
        judge = context.name(final.judge) if final.judge != QUIZMASTER else tr("The quizmaster")
        judging = tr("{name} is the judge").format(name=judge)
    return (
        tr("{seconds} seconds to climb {rows} rows").format(seconds=CLIMB_MS // 1000, rows=len(CLIMB_ROWS)),
        tr("One right answer clears a row. Stuck? Pass"),
        judging,
    )


def _record(context: ViewContext, final: StarFinal) -> str:
    record, feats = context.record, [feat for _, feat in star_final.climbs(context.match)]
    own = feats.pop() if isinstance(final.phase, ClimbOver) else None
    past = best_feat((m for m in past_matches(record.database) if m.id != record.id), context.game.id)
    best = max(filter(None, (past, *feats)), key=lambda feat: feat.merit, default=None)
    if not best or not best.level:
        return ""
    return tr("A new best climb!") if own and own.merit > best.merit else context.game.best_feat_text(best)


def _rows(context: ViewContext, final: StarFinal) -> tuple[tuple[Slot, ...], ...]:
    rows = [
        [Slot("closed" if at < len(final.cleared) else "waiting")] * size
        for at, size in enumerate(CLIMB_ROWS)
    ]
    for row, cleared in zip(rows, final.cleared, strict=False):
        row[cleared.place] = Slot("played", context.face(cleared.card))
    if isinstance(final.phase, Climbing):
        rows[len(final.cleared)][final.phase.place] = Slot("current")
    return tuple(map(tuple, rows))
