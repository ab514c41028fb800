"""Catch Phrase as the model knows it."""

from collections.abc import Iterable, Iterator

from msgspec.structs import replace

from catchgames.games.phrase.rules.cards import answer_is_up, card_in_play, hosts
from catchgames.games.phrase.rules.moves import Shout, StartStarFinal, StartTieBreak
from catchgames.games.phrase.rules.rounds import only_host
from catchgames.games.phrase.rules.settings import CLIMB_ROWS
from catchgames.games.phrase.rules.star_final import best_climb
from catchgames.games.phrase.rules.state import (
    BonusGuess,
    BonusOver,
    CardOver,
    Climbing,
    ClimbOver,
    Guessing,
    StarFinal,
    Title,
    game_of,
)
from catchgames.games.phrase.views import offers, stage, star_final, tie_break
from catchgames.games.phrase.views.scenes import CardScene
from catchgames.play.context import ViewContext
from catchgames.play.game_views import Views
from catchgames.play.views import Offer, PrivateView, StageView
from catchgames.play.wording import seconds_text
from catchgames.rules.moves import DESK, Action, Actor, Answer, PlayerId, Verdict
from catchgames.rules.standings import best_win
from catchgames.rules.state import Match
from catchgames.translation import tr


class PhraseViews(Views):
    unranked = staticmethod(only_host)

    def stage(self, context: ViewContext) -> StageView:
        if isinstance(context.match.play, StarFinal):
            return star_final.stage_view(context, context.match.play)
        view = stage.stage_view(context, game := game_of(context.match))
        return tie_break.stage_view(context, game, view) if game.level else view

    def offers(self, context: ViewContext, actor: Actor) -> Iterable[Offer]:
        if isinstance(context.match.play, StarFinal):
            return star_final.offers(context, context.match.play, actor)
        return offers.offers(context, game_of(context.match), actor)

    def extra_offers(self, context: ViewContext) -> Iterator[Offer]:
        legal = context.legal_actions(DESK)
        if (climb := StartStarFinal(star_final.choose_judge(context))) in legal:
            yield Offer(climb, tr("Star Final"), "S", "step", contested=True)
        # Its place is kept whatever the result, so that no button moves when a tie comes out.
        if StartTieBreak() in legal and not context.build_up:
            yield Offer(StartTieBreak(), tr("Tie-break"), "T", contested=True)
        else:
            yield Offer(StartTieBreak(), "", enabled=False)

    def private(self, context: ViewContext, view: PrivateView, actor: Actor, is_private: bool) -> PrivateView:
        if isinstance(context.match.play, StarFinal):
            return star_final.private(context, view, context.match.play, actor, is_private)
        game, scene = game_of(context.match), view.stage.scene
        if isinstance(scene, CardScene) and (seat := scene.buzzed or scene.winner):
            view = replace(view, line=(view.stage.prompt, seat.avatar))
        if not (host := hosts(context.match, game)):
            return replace(view, note=stage.verdict_for(game, actor))
        secret = stage.secret(context, card_in_play(game))
        if actor not in (DESK, *host) or not secret:
            return view
        hint = scene.hint if isinstance(scene, CardScene) else ""
        if is_private:
            bonus = None if game.bonus == card_in_play(game) else stage.secret(context, game.bonus)
            return replace(
                view, secret=replace(secret, hint=secret.hint or hint), bonus=bonus, must_read=True
            )
        if answer_is_up(game):
            return view
        peeked = replace(secret, hint=hint, face=None) if context.desk.peeking else None
        return replace(view, can_peek=True, secret=peeked, must_read=True)

    def cue(self, before: Match, action: Action, after: Match) -> str | None:
        if isinstance(before.play, StarFinal) and isinstance(after.play, StarFinal):
            return star_final.cue(before.play, action, after.play)
        match after.phase, action:
            case _, Shout():
                return "buzz"
            case phase, _ if phase == before.phase:
                return None
            case Guessing(retrying=True), Answer():
                return "cover"
            case CardOver(winner=int()) | BonusOver(winner=int()), _:
                return "right"
            case (CardOver() | BonusOver(), _) | (_, Verdict() | Answer()):
                return "wrong"
        return "cover" if isinstance(after.phase, BonusGuess) else None

    def move_names(self, match: Match) -> dict[str, str]:
        steps: dict[type, str] = {
            Title: tr("new round"),
            Guessing: tr("show card"),
            BonusGuess: tr("cover off"),
            Climbing: tr("the start"),
            ClimbOver: tr("the end"),
        }
        return {
            "Next": steps.get(type(match.phase), tr("new card")), "Pass": tr("pass"), "Hint": tr("hint"),
            "Shout": tr("shout"), "EndRound": tr("round's end"), "Pay": tr("paying {name}"),
            "NextAtOnce": tr("new card"), "StartTieBreak": tr("tie-break"),
            "StartStarFinal": tr("Star Final"),
        }  # fmt: skip

    def awards(self, match: Match) -> Iterator[tuple[str, str, PlayerId, str]]:
        if best := best_win(match, "card"):
            yield "⚡", tr("Fastest answer"), best[0], seconds_text(best[1])
        if best := best_win(match, "bonus"):
            yield "🔍", tr("Sharpest eye"), best[0], tr("bonus at cover {}").format(best[1])
        if climb := best_climb(match):
            player, feat = climb
            rows = tr("{count} of {rows} rows").format(count=feat.level, rows=len(CLIMB_ROWS))
            top = tr("the top in {}").format(seconds_text(feat.ms))
            yield "⭐", tr("Star Final"), player, top if feat.level == len(CLIMB_ROWS) else rows
