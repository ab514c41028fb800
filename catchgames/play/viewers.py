"""Who may see and do what, beyond what the stage shows everyone."""

from collections.abc import Iterator

from msgspec.structs import replace

from catchgames.play import final_view, offers, phrase_view, sketch_view
from catchgames.play.moment import Moment
from catchgames.play.views import PrivateView, Secret, StageView
from catchgames.play.wording import listed, tr
from catchgames.rules import engine, phrase, sketch
from catchgames.rules.moves import DESK, Actor
from catchgames.rules.state import (
    CountIn,
    Drawing,
    Finished,
    Guess,
    Match,
    PhraseGame,
    SketchTurn,
    Title,
    TurnOver,
)


def stage_view(moment: Moment) -> StageView:
    match moment.match.play:
        case PhraseGame() as game:
            view = phrase_view.stage_view(moment, game)
        case SketchTurn() as turn:
            view = sketch_view.stage_view(moment, turn)
        case _:
            view = final_view.stage_view(moment)
    standing = (view.latest, *_standing_notices(moment), *moment.notices.standing)
    notices = replace(moment.notices, standing=tuple(filter(None, standing)))
    return replace(view, paused=moment.paused, notices=notices)


def runs_the_match(match: Match, actor: Actor) -> bool:
    return actor == DESK or (isinstance(match.play, PhraseGame) and actor in phrase.hosts(match, match.play))


def holds_a_secret(match: Match, actor: Actor) -> bool:
    """Whether someone who took this seat now would learn what the others mustn't."""
    if isinstance(match.play, PhraseGame):
        return runs_the_match(match, actor) and not isinstance(match.phase, Title)
    readers = {} if isinstance(match.phase, TurnOver) else engine.readers(match)
    return any(actor in players for players in readers.values())


def private_view(moment: Moment, stage: StageView, actor: Actor) -> PrivateView:
    """Return the view for the desk or one phone."""
    match, desk = moment.match, moment.desk
    host = match.play.host if isinstance(match.play, PhraseGame) else None
    new_reader = moment.name(host) if host and actor == DESK and desk.private and desk.reader != host else ""
    private, peeking = (desk.private and not new_reader, desk.peeking) if actor == DESK else (True, False)
    view = PrivateView(
        stage, match.step, offers.offers_for(moment, actor, runs_the_match(match, actor), new_reader)
    )
    if new_reader:
        view = replace(view, note=tr("Hand the laptop to {name}, who presses Enter").format(name=new_reader))
    match match.play:
        case PhraseGame() as game if not phrase.hosts(match, game):
            return replace(view, note=phrase_view.verdict_for(game, actor))
        case PhraseGame() as game if runs_the_match(match, actor):
            secret = phrase_view.secret(moment, phrase.card_in_play(game))
            if private:
                bonus = None if isinstance(game.phase, Title) else phrase_view.secret(moment, game.bonus)
                return replace(view, secret=secret, bonus=None if bonus == secret else bonus)
            if secret and not phrase_view.answer_is_up(game):
                return replace(
                    view, can_peek=True, secret=replace(secret, hint="", face=None) if peeking else None
                )
        case SketchTurn(phase=CountIn(phones=phones) | Drawing(phones=phones)) as turn:
            drawers = [id for id in sketch.drawing_now(turn) if (actor == id if phones else actor == DESK)]
            if drawers:
                return replace(view, easel=sketch_view.easel(moment, turn, drawers[0]))
        case SketchTurn(phase=Guess()) as turn if actor == DESK or actor in turn.drawers:
            word = moment.record.dealer.card(turn.card)
            # The guesser may be right beside the desk, so there the word is only ever peeked at.
            shown = peeking if actor == DESK else True
            return replace(
                view, can_peek=actor == DESK, secret=Secret(word.answer, word.accept) if shown else None
            )
    return view


def _standing_notices(moment: Moment) -> Iterator[str]:
    play, dealer = moment.match.play, moment.record.dealer
    if not moment.record.database.is_saving:
        yield tr("This match is not being saved: the disk is full, or can't be written to")
    if isinstance(play, PhraseGame):
        again = phrase.card_in_play(play) in dealer.spoiled and not phrase_view.answer_is_up(play)
    else:
        again = (
            isinstance(play, SketchTurn)
            and play.card in dealer.spoiled
            and not isinstance(play.phase, TurnOver)
        )
    if again:
        yield tr("This answer has already been shown. Put the score right, or skip to a new card")
    if dealer.missing_packs and not isinstance(play, Finished):
        words = tr("{packs} can't be opened, so its cards are left out")
        if not moment.match.settings.own_cards or not dealer.has_own_cards:
            words = tr("{packs} can't be opened, so built-in cards are dealt instead")
        yield words.format(packs=listed(dealer.missing_packs))
    if arriving := [player.id for player in moment.match.players if player.presence == "arriving"]:
        yield tr("Joining next: {names}").format(names=moment.names(arriving))
