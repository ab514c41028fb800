"""What Blip says at a quiz. It never reads out anything that a player typed as an answer."""

from collections.abc import Iterator

from catchgames.games.quiz.views.scenes import GatheringScene, LeaderboardScene, QuestionScene
from catchgames.play.commentary import Commentary, Music, Remark
from catchgames.play.so_far import SoFar
from catchgames.play.views import FinalScene, Seat, StageView
from catchgames.translation import tr


class QuizCommentary(Commentary):
    def welcome(self, view: StageView) -> Iterator[Remark]:
        yield _say(tr("Welcome to the Picture Quiz!"))

    def winner(self, view: StageView, winners: list[Seat]) -> Remark:
        assert isinstance(view.scene, FinalScene)
        fills_podium = len(winners) == len(view.scene.places) > 1  # so there may be more of them
        return _say(view.scene.verdict) if fills_podium else super().winner(view, winners)

    def music(self, view: StageView) -> Music:
        return Music("race", view.timer) if view.timer else Music("lobby")

    def remarks(self, view: StageView, so_far: SoFar) -> Iterator[Remark]:
        match view.scene:
            case QuestionScene(reveal=reveal) if reveal:
                yield _say(reveal.answer)
            case QuestionScene(number=number) if view.timer:
                yield _say(tr("Number {}!").format(number))
            case LeaderboardScene(ranks=(first, second, *_)) if second.place > 1:
                yield _say(tr("{name} is in the lead!").format(name=first.seat.name))
            case GatheringScene() | LeaderboardScene() | QuestionScene():
                return
            case _:
                yield _say(view.prompt)


def _say(text: str) -> Remark:
    return Remark("plain", {"text": text})
