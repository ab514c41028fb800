"""Who may see and do what, beyond what the stage shows everyone."""

from collections.abc import Iterator

from msgspec.structs import replace

from catchgames.play import final_view
from catchgames.play.context import ViewContext
from catchgames.play.offers import offers_for
from catchgames.play.record import Record
from catchgames.play.views import PrivateView, StageView
from catchgames.play.wording import listed
from catchgames.rules.moves import DESK, QUIZMASTER, Actor, PlayerId
from catchgames.translation import tr


def stage_view(context: ViewContext) -> StageView:
    view = final_view.stage_view(context) if context.match.is_over else context.game.views.stage(context)
    standing = (view.latest, *_standing_notices(context), *context.notices.standing)
    notices = replace(context.notices, standing=tuple(filter(None, standing)))
    return replace(view, timer=context.typing or view.timer, paused=context.paused, notices=notices)


def hosts(record: Record) -> tuple[Actor, ...]:
    return () if record.match.is_over else record.game.rules.hosts(record.match)


def playing_host(record: Record) -> PlayerId | None:
    """Return the host if they are one of the players, and so will have to hand the desk on."""
    return next((host for host in hosts(record) if host != QUIZMASTER), None)


def holds_a_secret(record: Record, actor: Actor) -> bool:
    """Whether someone who took this seat now would learn what the others mustn't."""
    readers = {} if record.match.is_over else record.game.rules.readers(record.match)
    return any(actor in players for players in readers.values())


def private_view(context: ViewContext, stage: StageView, actor: Actor) -> PrivateView:
    """Return the view for the desk or one phone."""
    record, desk, host = context.record, context.desk, playing_host(context.record)
    new_host = host if actor == DESK and desk.private and desk.reader != host else None
    waits = bool(new_host and not holds_a_secret(record, new_host))
    view = PrivateView(stage, context.match.step, offers_for(context, actor, hosts(record), new_host, waits))
    if new_host:
        view = replace(
            view, note=tr("Hand the laptop to {name}, who presses Enter").format(name=context.name(new_host))
        )
    if context.match.is_over:
        return final_view.private_view(context, view, actor)
    return context.game.views.private(context, view, actor, actor != DESK or (desk.private and not new_host))


def _standing_notices(context: ViewContext) -> Iterator[str]:
    match, dealer = context.match, context.record.dealer
    if not context.record.database.is_saving:
        yield tr("This match is not being saved: the disk is full, or can't be written to")
    if match.is_over:
        return
    if context.game.views.is_spoiled(context):
        yield tr("This answer has already been shown. Put the score right, or skip to a new card")
    if dealer.missing_packs:
        words = tr("{packs} can't be opened, so its cards are left out")
        if not match.settings.own_cards or not dealer.has_own_cards:
            words = tr("{packs} can't be opened, so built-in cards are dealt instead")
        yield words.format(packs=listed(dealer.missing_packs))
    if arriving := [player.id for player in match.players if player.presence == "arriving"]:
        yield tr("Joining next: {names}").format(names=context.names(arriving))
