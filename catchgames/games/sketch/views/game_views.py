"""Catch Sketch as the model knows it."""

from collections.abc import Iterable, Iterator, Sequence

from msgspec.structs import replace

from catchgames.games.sketch.rules.heats import drawing_now, medium, pen_holder
from catchgames.games.sketch.rules.moves import Foul
from catchgames.games.sketch.rules.settings import is_solo, sketch_settings
from catchgames.games.sketch.rules.state import (
    CountIn,
    Drawing,
    Guess,
    HandOver,
    RaceReplay,
    TurnOver,
    turn_of,
)
from catchgames.games.sketch.views import offers, pens, stage
from catchgames.games.sketch.views.scenes import PenScene, RaceScene
from catchgames.play.context import ViewContext
from catchgames.play.game_views import Views
from catchgames.play.views import Offer, PrivateView, Secret, StageView
from catchgames.play.wording import seconds_text
from catchgames.rules.marks import Mark
from catchgames.rules.moves import DESK, Action, Actor, Answer, Done, PlayerId, Verdict
from catchgames.rules.standings import best_win, most_wins
from catchgames.rules.state import Match
from catchgames.translation import tr
from catchgames.work.steps import Steps


class SketchViews(Views):
    def stage(self, context: ViewContext) -> StageView:
        return stage.stage_view(context, turn_of(context.match))

    def offers(self, context: ViewContext, actor: Actor) -> Iterable[Offer]:
        return offers.offers(context, turn_of(context.match), actor)

    def private(self, context: ViewContext, view: PrivateView, actor: Actor, is_private: bool) -> PrivateView:
        turn, view = turn_of(context.match), replace(view, line=_line_for(view.stage, actor))
        match turn.phase:
            case CountIn() | Drawing():
                player = pen_holder(context.match, turn) if actor == DESK else actor
                if player in drawing_now(turn) and (
                    actor == DESK or medium(context.match, turn, actor) in ("phone", "bot")
                ):
                    return replace(view, board=pens.own_board(context, turn, player))
            case Guess() if is_solo(context.match.settings):
                if actor in turn.drawers:
                    return replace(view, board=pens.own_board(context, turn, actor))
            case Guess() if actor == DESK or actor in turn.drawers:
                word = context.card(turn.card)
                # The guesser may be right beside the desk, so there the word is only ever peeked at.
                shown = actor != DESK or context.desk.peeking
                secret = Secret(word.answer, word.accept, covered=True) if shown else None
                return replace(view, can_peek=actor == DESK, secret=secret)
        return view

    def bot_drawing(self, view: PrivateView, seed: int) -> Steps[Sequence[Mark]] | None:
        from catchgames.art.sketcher import draw_prop_in_steps

        if not (view.board and view.board.prop):
            return None
        settings = sketch_settings(view.stage.settings)
        if is_solo(settings):
            return draw_prop_in_steps(view.board.prop, seed, "easy")
        has_young_rival = any(seat.young and not seat.role for seat in view.stage.seats)
        return draw_prop_in_steps(view.board.prop, seed, "kind" if has_young_rival else settings.blip_level)

    def unranked(self, match: Match) -> PlayerId | None:
        return match.players[-1].id if is_solo(match.settings) else None

    def is_spoiled(self, context: ViewContext) -> bool:
        turn = turn_of(context.match)
        return context.was_shown(turn.card) and not isinstance(turn.phase, TurnOver)

    def cue(self, before: Match, action: Action, after: Match) -> str | None:
        match after.phase, action:
            case TurnOver(stars=stars), Verdict() | Answer() if stars:
                return "right"
            case _, Verdict() | Answer() | Foul():
                return "wrong"
            case RaceReplay(), _ if isinstance(before.phase, Drawing) and before.phase.live:
                return "stop"
            case Drawing(live=True), Done():
                return "cover"
        return None

    def move_names(self, match: Match) -> dict[str, str]:
        steps: dict[type, str] = {HandOver: tr("new turn"), Guess: tr("first board")}
        if is_solo(match.settings):
            return {
                "Next": tr("new turn") if isinstance(match.phase, HandOver) else tr("start"),
                "StartHeat": tr("start"),
                "Verdict": tr("no idea"),
            }
        return {
            "Next": steps.get(type(match.phase), tr("start")), "StartHeat": tr("start"),
            "Foul": tr("{name}'s foul"),
            "StopDrawing": tr("{name}'s stop"), "ToDesktop": tr("{name}'s move"),
            "ShowWord": tr("word again"), "TakeSecond": tr("{name}'s No. 2"),
        }  # fmt: skip

    def awards(self, match: Match) -> Iterator[tuple[str, str, PlayerId, str]]:
        if best := best_win(match, "pen"):
            yield "✏", tr("Quickest pen"), best[0], seconds_text(best[1])
        if best := most_wins(match, "drawing"):
            yield "🎨", tr("Best artist"), best[0], tr("{} guessed").format(best[1])
        if best := most_wins(match, "guess"):
            yield "🔮", tr("Mind reader"), best[0], tr("{} right").format(best[1])


def _line_for(view: StageView, actor: Actor) -> tuple[str, str] | None:
    match view.scene:
        case PenScene(guesser) if guesser.id == actor:
            return tr("You're guessing. Wait, and no peeking!"), "🙈"
        case PenScene(_, pens):
            pen = next((pen for pen in pens if pen.seat.id == actor), None)
            if pen and pen.token:
                return tr("Done! You have No. {token}").format(token=pen.token), "🏁"
            if pen and pen.state == "drawn":
                return tr("Pens down. {prompt}").format(prompt=view.prompt), "🏁"
            return view.prompt, "✏"
        case RaceScene(lanes) if any(lane.seat.id == actor for lane in lanes):
            return tr("STOP! Watch the big screen"), "✋"
    return None
