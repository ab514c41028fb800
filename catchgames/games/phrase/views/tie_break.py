"""How a tie-break differs on stage from the Rapid Fire that it is played like."""

from msgspec.structs import replace

from catchgames.games.phrase.rules.state import CardOver, PhraseGame
from catchgames.games.phrase.views.scenes import CardScene
from catchgames.play.context import ViewContext
from catchgames.play.views import StageView, TitleScene
from catchgames.translation import tr


def stage_view(context: ViewContext, game: PhraseGame, usual: StageView) -> StageView:
    view = replace(usual, title=tr("Tie-break"))
    if isinstance(game.phase, CardOver) and game.phase.winner:
        view = replace(
            view, prompt=tr("{name} wins the tie-break!").format(name=context.name(game.phase.winner))
        )
    if isinstance(view.scene, CardScene):
        return replace(view, scene=replace(view.scene, slots=(), breaks_a_tie=True))
    rule = tr("{names} only: the first to solve a picture wins").format(names=context.names(game.level))
    title = TitleScene(tr("All square"), tr("Tie-break"), rule, game.round, topic="tie-break")
    return replace(view, scene=title)
