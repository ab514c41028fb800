"""All that the desk or a phone is offered: the game's moves, and the controls that every game has."""

import zlib
from collections.abc import Iterator, Sequence

import msgspec
from msgspec.structs import replace

from catchgames.play.context import ViewContext
from catchgames.play.views import Offer
from catchgames.rules.moves import DESK, Actor, Buzz, Done, Next, PlayerId, PlayOn
from catchgames.rules.state import LastMove
from catchgames.translation import tr

_KEYS_WHILE_TYPING = {"Y": "Ctrl+R"} | {letter: f"Ctrl+{letter}" for letter in "FHNPS"}
_KEYS_OF_A_PAUSE = ("Space", "Esc")
"""They carry on and open the menu, so a move that has one of them gives way."""


def offers_for(
    context: ViewContext, actor: Actor, hosts: Sequence[Actor], new_host: PlayerId | None, waits: bool
) -> tuple[Offer, ...]:
    """`new_host` has yet to say that they have the desk's private screen, and play `waits` for that."""
    match, in_charge = context.match, actor == DESK or actor in hosts
    offers = list(
        _final_offers(context, actor) if match.is_over else context.game.views.offers(context, actor)
    )
    # People start typing before they have buzzed, and "snail" must not skip the card.
    buzzes = [offer for offer in offers if isinstance(offer.command, Buzz)]
    typing = not hosts and any(match.settings.typed or offer.starts_typing for offer in buzzes)
    shared = not hosts and len(match.seated) > 1
    if new_host:
        label = tr("{name} has the laptop").format(name=context.name(new_host))
        offers = [offer for offer in offers if not (waits and offer.command == Next())]
        offers.append(Offer("claim", label, "Enter", "right" if waits else "rare", contested=True))
    if context.paused:
        offers = [offer for offer in offers if in_charge and _works_while_paused(offer)]
    if in_charge:
        offers += _controls(context, offers, shared)
    if actor == DESK:
        offers.append(Offer("menu", tr("Menu"), "" if any(o.key == "Esc" for o in offers) else "Esc", "menu"))
    if typing or any(offer.look == "type" for offer in offers):
        offers = [replace(offer, key=_KEYS_WHILE_TYPING.get(offer.key, offer.key)) for offer in offers]
    return tuple(_identified(context, offer) for offer in offers)


def _identified(context: ViewContext, offer: Offer) -> Offer:
    step, cursor = context.match.step, (context.record.cursor, context.match.step)
    subjects: dict[object, object] = {"pause": context.paused, "undo": cursor, "redo": cursor, "menu": None}
    meaning = context.record.id, offer.command, offer.zone, offer.races, subjects.get(offer.command, step)
    return replace(offer, step=step, id=zlib.crc32(msgspec.json.encode(meaning)) >> 1)


def _works_while_paused(offer: Offer) -> bool:
    """A verdict can be corrected without starting the clock, but nobody can buzz, type or finish."""
    is_against_the_clock = offer.races or offer.look == "type" or isinstance(offer.command, Done)
    return not is_against_the_clock and offer.key not in _KEYS_OF_A_PAUSE


def _final_offers(context: ViewContext, actor: Actor) -> Iterator[Offer]:
    if actor != DESK:
        return
    more = [action for action in context.legal_actions(DESK) if action == PlayOn()]
    yield from (Offer(action, tr("Another round? Scores carry on"), "Space", "main") for action in more)
    yield from context.game.views.extra_offers(context)
    if context.record.public_boards():
        yield Offer("gallery", tr("See all the drawings"), "G" if more else "Space", "main")
    yield Offer("rematch", tr("Rematch, from zero"), "R", "right")
    yield Offer("lobby", tr("Lobby"), "L")


def _controls(context: ViewContext, moves: Sequence[Offer], shared: bool) -> list[Offer]:
    record, timed = context.record, context.is_timed
    pause, undo = Offer("pause", tr("Pause"), "P"), Offer("undo", _undo_label(context), "Ctrl+Z", "undo")
    redo = [Offer("redo", tr("Redo"), "Ctrl+Y")] * record.can_step(1)
    # The first undo at a shared desk could take back a move that someone else has just made.
    undo = replace(undo, contested=not redo and shared)
    carry_on, keys = replace(pause, label=tr("Carry on"), contested=shared and not redo), []
    if not context.paused:
        buttons = [pause] * timed + redo
    elif any(offer.zone == "step" for offer in moves):  # Right and Wrong keep the big place.
        buttons, keys = [carry_on, *redo], [replace(carry_on, key="Space", look="key")]
    else:
        buttons = redo + [replace(pause, enabled=False)] * timed
        keys = [replace(carry_on, key="Space", look="main"), replace(carry_on, look="key")]
    if timed:  # These share one place, so that their neighbours never move.
        buttons = [buttons[0], *(replace(offer, look="rare") for offer in buttons[1:] if offer.enabled)]
    return keys + buttons + [undo] * record.can_step(-1)


def _undo_label(context: ViewContext) -> str:
    """Say what Undo would take back, but never what an answer was."""
    match, last = context.match, context.match.last or LastMove("")
    before = context.record.state(max(0, context.record.cursor - 1)).ledger
    paid = [win for win in match.ledger[len(before) :] if win.amount > 0]
    player = paid[0].player if len(paid) == 1 else last.player
    name = context.name(player) if player else ""
    if len(paid) <= 2 and len({win.amount for win in paid}) == 1:
        return tr("Undo: {what}").format(what=f"{name} +{context.amount(paid[0].amount)}".strip())
    names = {
        "Next": tr("the end"), "Skip": tr("skip"), "Verdict": tr("verdict"), "EndMatch": tr("the end"),
        "PlayOn": tr("extra round"), "Buzz": tr("{name}'s buzz"), "Answer": tr("{name}'s try"),
        "Done": tr("{name}'s Done"), "Correct": tr("{name}'s score"), "Leave": tr("{name} leaving"),
    }  # fmt: skip
    what = (names if match.is_over else names | context.game.views.move_names(match)).get(last.kind)
    return tr("Undo: {what}").format(what=what.format(name=name)) if what else tr("Undo")
