"""Picture Quiz as the model knows it."""

from collections import Counter
from collections.abc import Iterator

from msgspec.structs import replace

from catchgames.games.quiz.rules.scoring import BY_PHONE, points
from catchgames.games.quiz.rules.state import (
    Asked,
    Asking,
    Checking,
    Gathering,
    Leaderboard,
    Quiz,
    Revealed,
    quiz_of,
)
from catchgames.games.quiz.views import offers, stage
from catchgames.games.quiz.views.groups import grade_names
from catchgames.play.context import ViewContext
from catchgames.play.game_views import Views
from catchgames.play.views import Face, Offer, OwnBoard, PrivateView, Secret, Tool
from catchgames.rules.moves import DESK, Action, Actor, PlayerId
from catchgames.rules.standings import most_wins
from catchgames.rules.state import Match
from catchgames.translation import tr


class QuizViews(Views):
    podium_size = 5
    shows_live_ink = True
    stage = staticmethod(stage.stage_view)
    offers = staticmethod(offers.offers)

    def extra_offers(self, context: ViewContext) -> Iterator[Offer]:
        yield Offer(Tool("results"), tr("Save the results"), "S", "step")
        yield Offer(Tool("standings"), tr("All places"), "V")

    def private(self, context: ViewContext, view: PrivateView, actor: Actor, is_private: bool) -> PrivateView:
        quiz = quiz_of(context.match)
        if isinstance(quiz.phase, Asking) and (artist := quiz.artist(quiz.at)):
            draws_here = is_private if actor == DESK else actor == artist and not context.desk.private
            if draws_here and not context.paused:
                word, marks = context.card(quiz.card), context.record.marks(quiz.card, artist)
                board = OwnBoard(
                    context.seat(artist), quiz.card, word.answer, None, tuple(marks), view.stage.timer
                )
                return replace(view, board=board)
        if actor > 0:
            return _for_player(context, view, quiz, actor)
        reads = is_private and context.match.settings.has_quizmaster
        if reads and isinstance(quiz.phase, Asking | Asked | Checking):
            return _for_quizmaster(context, view, quiz, actor)
        return view

    def is_spoiled(self, context: ViewContext) -> bool:
        return isinstance(context.match.phase, Asking) and super().is_spoiled(context)

    def cue(self, before: Match, action: Action, after: Match) -> str | None:
        return "right" if after.completed > before.completed else None

    def move_names(self, match: Match) -> dict[str, str]:
        steps: dict[type, str] = {Asking: tr("new card"), Revealed: tr("the answer")}
        return {
            "Next": steps.get(type(match.phase), tr("last step")), "Begin": tr("the start"),
            "Close": tr("time up"), "Judge": tr("verdict"), "EnterMarks": tr("the marks"),
            "Feature": tr("Show on TV"), "NameTeams": tr("team lists"),
        }  # fmt: skip

    def awards(self, match: Match) -> Iterator[tuple[str, str, PlayerId, str]]:
        if all(win.kind == BY_PHONE for win in match.ledger) and (most := most_wins(match, BY_PHONE)):
            yield "🎯", tr("Most right answers"), most[0], str(most[1])


def _for_quizmaster(context: ViewContext, view: PrivateView, quiz: Quiz, actor: Actor) -> PrivateView:
    card, face = context.card(quiz.card), stage.picture(context, quiz, quiz.at)
    secret = Secret(card.answer, card.accept, face=face if isinstance(face, Face) else None)
    if not isinstance(quiz.phase, Checking):
        given = len(context.record.submissions(quiz.card))
        count = tr("{given} of {asked} have answered").format(given=given, asked=max(given, quiz.asked))
        note = count if actor == DESK and not quiz.on_paper else ""  # A phone isn't told of each answer.
        return replace(view, secret=secret, line=(tr("Everyone is answering"), "👀"), note=note)
    grades = Counter(each.grade for each in context.record.submissions(quiz.card).values())
    tally = " · ".join(f"{name} {grades[grade]}" for grade, name in grade_names().items())
    return replace(view, secret=secret, line=(tr("Should any others score?"), "👀"), note=tally)


def _for_player(context: ViewContext, view: PrivateView, quiz: Quiz, player: PlayerId) -> PrivateView:
    view = replace(view, score=context.amount(context.match.score(player)))
    own = context.record.submissions(quiz.card).get(player) if quiz.cards else None
    yours = tr("Your answer: {}").format(own.text) if own else ""
    match quiz.phase:
        case Gathering():
            return replace(view, line=(tr("You're in! Watch the big screen"), "🎉"))
        case Asking() if context.match.player(player).presence == "arriving":
            return replace(view, line=(tr("You play from the next picture"), "⏳"))
        case Asking() if player == quiz.artist(quiz.at):
            return replace(view, line=(tr("You're drawing this one"), "🎨"))
        case Asking() if own:
            return replace(view, line=(yours, "📨"), note=tr("Sent! You can still change it"))
        case Asking():
            return replace(view, line=(tr("What do you see?"), "👀"))
        case Asked() | Checking():
            return replace(view, line=(tr("Time's up"), "⏳"), note=yours)
        case Revealed() if won := points(context.match, quiz.round).get((player, quiz.at)):
            words = tr("Right! +{}") if own else tr("Well drawn! +{}")
            return replace(view, line=(words.format(won), "🎉"), note=yours)
        case Revealed() if own:
            line = (tr("So close!"), "🤏") if own.grade == "close" else (tr("Not this time"), "🙈")
            return replace(view, line=line, note=yours)
        case Revealed():
            return replace(view, line=(tr("It was: {}").format(context.card(quiz.card).answer), "💡"))
        case Leaderboard():
            return replace(view, line=(context.place_text(player), "🏆"))
    return view
