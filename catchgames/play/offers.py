"""All that the desk or a phone is offered: the game's moves, and the controls that every game has."""

import zlib
from collections.abc import Iterator, Sequence

import msgspec
from msgspec.structs import replace

from catchgames.play import phrase_offers, sketch_offers, timing
from catchgames.play.moment import Moment
from catchgames.play.views import Offer
from catchgames.play.wording import tr
from catchgames.rules.engine import legal_actions
from catchgames.rules.moves import DESK, Actor, Next
from catchgames.rules.state import Finished, LastMove, PhraseGame, SketchTurn, Title

_SHORT_NAME = 6
_KEYS_WHILE_TYPING = {"Y": "Ctrl+R"} | {letter: f"Ctrl+{letter}" for letter in "FHNPS"}


def offers_for(moment: Moment, actor: Actor, in_charge: bool, new_reader: str) -> tuple[Offer, ...]:
    """`new_reader` names a host who has yet to say that they have the desk's private screen."""
    play, typing, shared = moment.match.play, False, True
    match play:
        case PhraseGame():
            offers = list(phrase_offers.offers(moment, play, actor))
            shared = moment.match.settings.hosting == "robot" and len(moment.match.seated) > 1
            typing = phrase_offers.is_typing_time(moment, play)
        case SketchTurn():
            offers = list(sketch_offers.offers(moment, play, actor))
        case _:
            offers = list(_final_offers(moment)) if actor == DESK else []
    if new_reader:
        waits = isinstance(moment.match.phase, Title)
        label = tr("{name} has the laptop").format(name=new_reader)
        offers = [offer for offer in offers if not (waits and offer.command == Next())]
        offers.append(Offer("claim", label, "Enter", "right" if waits else "rare", contested=True))
    if moment.paused:
        offers = [offer for offer in offers if in_charge and _works_while_paused(offer)]
    if in_charge:
        offers += _controls(moment, offers, shared)
    if actor == DESK:
        offers.append(Offer("menu", tr("Menu"), "" if any(o.key == "Esc" for o in offers) else "Esc", "menu"))
    if typing or any(offer.look == "type" for offer in offers):
        offers = [replace(offer, key=_KEYS_WHILE_TYPING.get(offer.key, offer.key)) for offer in offers]
    return tuple(_identified(moment, offer) for offer in offers)


def _identified(moment: Moment, offer: Offer) -> Offer:
    step, cursor = moment.match.step, (moment.record.cursor, moment.match.step)
    subjects: dict[object, object] = {"pause": moment.paused, "undo": cursor, "redo": cursor, "menu": None}
    meaning = moment.record.id, offer.command, offer.zone, offer.races, subjects.get(offer.command, step)
    return replace(offer, step=step, id=zlib.crc32(msgspec.json.encode(meaning)) >> 1)


def _works_while_paused(offer: Offer) -> bool:
    """Space carries on, and a verdict can be corrected without starting the clock."""
    return not (offer.races or offer.key in ("Space", "Esc") or offer.look in ("done", "second", "type"))


def _final_offers(moment: Moment) -> Iterator[Offer]:
    more = legal_actions(moment.match)
    yield from (Offer(action, tr("Another round? Scores carry on"), "Space", "main") for action in more)
    if moment.record.public_boards():
        yield Offer("gallery", tr("See all the drawings"), "G" if more else "Space", "main")
    yield Offer("rematch", tr("Rematch, from zero"), "R", "right")
    yield Offer("lobby", tr("Lobby"), "L")


def _controls(moment: Moment, moves: Sequence[Offer], shared: bool) -> list[Offer]:
    record, timed = moment.record, timing.clock_key(moment.match) is not None
    pause, undo = Offer("pause", tr("Pause"), "P"), Offer("undo", _undo_label(moment), "Ctrl+Z", "undo")
    redo = [Offer("redo", tr("Redo"), "Ctrl+Y")] * (record.cursor < len(record) - 1)
    # The first undo at a shared desk could take back a move that someone else has just made.
    undo = replace(undo, contested=not redo and shared)
    carry_on, keys = replace(pause, label=tr("Carry on"), contested=shared and not redo), []
    if not moment.paused:
        buttons = [pause] * timed + redo
    elif any(offer.zone == "step" for offer in moves):  # Right and Wrong keep the big place.
        buttons, keys = [carry_on, *redo], [replace(carry_on, key="Space", look="key")]
    else:
        buttons = redo + [replace(pause, enabled=False)] * timed
        keys = [replace(carry_on, key="Space", look="main"), replace(carry_on, look="key")]
    if timed:  # These share one place, so that their neighbours never move.
        buttons = [buttons[0], *(replace(offer, look="rare") for offer in buttons[1:] if offer.enabled)]
    return keys + buttons + [undo] * (record.cursor > 0)


def _undo_label(moment: Moment) -> str:
    """Say what Undo would take back, but never what an answer was."""
    match, last = moment.match, moment.match.last or LastMove("")
    before = moment.record.state(max(0, moment.record.cursor - 1)).ledger
    paid = [win for win in match.ledger[len(before) :] if win.amount > 0]
    player = paid[0].player if len(paid) == 1 else last.player
    name = moment.name(player) if player else ""
    name = name if len(name) <= _SHORT_NAME else f"{name[: _SHORT_NAME - 1]}…"
    if paid:
        return tr("Undo: {what}").format(what=f"{name} +{moment.amount(paid[0].amount)}".strip())
    match match.play:
        case PhraseGame() as game:
            step = phrase_offers.step_name(game)
        case SketchTurn() as turn:
            step = sketch_offers.step_name(turn)
        case Finished():
            step = tr("the end")
    what = {
        "Next": step, "Start": tr("start"), "Skip": tr("skip"), "Pass": tr("pass"), "Hint": tr("hint"),
        "Shout": tr("shout"), "Verdict": tr("verdict"), "EndRound": tr("round's end"),
        "EndMatch": tr("the end"), "PlayOn": tr("extra round"), "Pay": tr("paying {name}"),
        "Buzz": tr("{name}'s buzz"), "Answer": tr("{name}'s try"), "Done": tr("{name}'s Done"),
        "PenDown": tr("{name}'s stop"), "ToDesktop": tr("{name}'s move"), "Foul": tr("{name}'s foul"),
        "Correct": tr("{name}'s score"), "Leave": tr("{name} leaving"),
    }.get(last.kind)  # fmt: skip
    return tr("Undo: {what}").format(what=what.format(name=name)) if what else tr("Undo")
