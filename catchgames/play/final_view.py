"""The end of a match: standings and awards."""

from msgspec.structs import replace

from catchgames.play.context import ViewContext
from catchgames.play.views import FinalScene, PrivateView, StageView
from catchgames.rules.moves import Actor
from catchgames.rules.standings import Standing, standings
from catchgames.storage.history import past_matches
from catchgames.translation import tr

_FULLEST_PODIUM = 8


def stage_view(context: ViewContext) -> StageView:
    match, views = context.match, context.game.views
    host = views.unranked(match)
    ranked = standings(match, host)
    places = context.places(host, views.podium_size and _podium_size(ranked, views.podium_size))
    winners = [each.player for each in ranked if each.place == 1]
    prompt = tr("The winner is {names}!") if len(winners) == 1 else tr("{names} share the win!")
    fit = len(winners) <= (views.podium_size or len(places))
    prompt = prompt.format(names=context.names(winners) if fit else tr("{} players").format(len(winners)))
    if beaten := [player.id for player in match.players if player.is_bot and player.id not in winners]:
        prompt = tr("{names} beat {bots}!").format(names=context.names(winners), bots=context.names(beaten))
    if len(places) == 1 and all(player.is_bot or player.id in winners for player in match.players):
        best = _personal_best(context)
        behind = tr("Your best is {}").format(context.amount(best)) if best else tr("Better luck next time!")
        prompt = tr("A personal best!") if places[0][1].score > best else behind
    awards = tuple(
        (prop, title, f"{context.name(id)} · {detail}") for prop, title, id, detail in views.awards(match)
    )
    scene = FinalScene(places, awards, context.seat(host) if host else None, prompt, context.build_up)
    if context.build_up:
        prompt = tr("And the winner is…") if len(places) > 1 else tr("And your score is…")
    return StageView(
        match.settings, tr("{game} · final standings").format(game=context.game.name), prompt, scene, ()
    )


def private_view(context: ViewContext, view: PrivateView, actor: Actor) -> PrivateView:
    """Where the podium can't hold everyone, each player is told their own result."""
    view = replace(view, line=_line_for(view.stage, actor))
    if actor > 0 and context.game.views.podium_size and not context.build_up:
        return replace(view, score=context.amount(context.match.score(actor)), note=context.place_text(actor))
    return view


def _podium_size(ranked: list[Standing], usual: int) -> int:
    """Those who are level stand on it together or not at all, unless too many share the win."""
    within = [each.place for each in ranked if each.place <= usual]
    return len(within) if len(within) <= _FULLEST_PODIUM else within[-1] - 1 or _FULLEST_PODIUM


def _line_for(stage: StageView, actor: Actor) -> tuple[str, str]:
    hosted = isinstance(stage.scene, FinalScene) and stage.scene.host and stage.scene.host.id == actor
    return (tr("Thank you for hosting!"), "🎤") if hosted else (stage.prompt, "🏆")


def _personal_best(context: ViewContext) -> int:
    """Return a lone player's best score in any other match of the same game and length."""
    game, match, record = context.game, context.match, context.record
    scores = (
        past.players[0].score
        for past in past_matches(record.database)
        if past.id != record.id and past.finished and past.game == game.id
        if [player.name.casefold() for player in past.players]
        == [player.name.casefold() for player in match.players]
        if game.length(game.settings(**past.settings)) == game.length(match.settings)
    )
    return max(scores, default=0)
