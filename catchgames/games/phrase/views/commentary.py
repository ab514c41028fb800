"""What Blip says in Catch Phrase, and the music for each round."""

from collections.abc import Iterator

from catchgames.games.phrase.rules.settings import CLIMB_MS, money, robot_hosts
from catchgames.games.phrase.views.scenes import BonusScene, CardScene, ClimbScene
from catchgames.play.commentary import Commentary, Music, Remark, scorer_remarks
from catchgames.play.so_far import Result, SoFar
from catchgames.play.views import Seat, StageView, TitleScene

_ROUND_MUSIC = ("take-turns", "rapid-fire", "super")


class PhraseCommentary(Commentary):
    lines = ("phrase",)

    def welcome(self, view: StageView) -> Iterator[Remark]:
        yield from super().welcome(view)
        if view.settings.has_quizmaster:
            yield Remark("quizmaster")

    def music(self, view: StageView) -> Music:
        match view.scene:
            case CardScene() as card:
                # While someone types, the timer on show is theirs and not the card's.
                return Music(_ROUND_MUSIC[card.round - 1], None if card.buzzed else view.timer)
            case BonusScene():
                return Music("bonus")
            case ClimbScene(reveal=None) if view.timer:
                return Music("rapid-fire", view.timer if view.timer.limit_ms == CLIMB_MS else None)
        return Music("theme")

    def result(self, view: StageView) -> Result | None:
        scene = view.scene
        if isinstance(scene, CardScene) and scene.over and scene.face:
            return Result(scene.face.card, (scene.winner.id,) if scene.winner else ())
        if isinstance(scene, BonusScene) and scene.reveal and scene.player and scene.frame.face:
            return Result(scene.frame.face.card, (scene.player.id,))
        return None

    def remarks(self, view: StageView, so_far: SoFar) -> Iterator[Remark]:
        # Beside a person who hosts, Blip is the sidekick and says less.
        hosting = robot_hosts(view.settings)
        match view.scene:
            case TitleScene() as title:
                yield from _title(view, title, so_far)
            case BonusScene() as bonus:
                yield from _bonus(bonus, so_far)
            case ClimbScene() as climb:
                yield from _climb(view, climb)
            case CardScene(reveal=None, face=None) as card:
                yield from _face_down(view, card, hosting)
            case CardScene(reveal=None) as card:
                yield from _live(view, card, so_far, hosting)
            case CardScene() as card:
                yield from _answered(view, card, so_far, hosting)


def _is_out_of_time(view: StageView) -> bool:
    return bool(view.timer and view.timer.elapsed_ms >= view.timer.limit_ms)


def _title(view: StageView, title: TitleScene, so_far: SoFar) -> Iterator[Remark]:
    yield Remark(title.topic, {"round": title.heading}, sting="round")
    before = next((seen for seen in reversed(so_far.views) if not isinstance(seen.scene, TitleScene)), None)
    old = before.seat_with_role if before else None
    if (host := view.seat_with_role) and not (old and old.id == host.id):
        yield Remark("new-host" if before else "first-host", {"name": host.name})
    yield Remark("plain", {"text": title.rule})


def _face_down(view: StageView, card: CardScene, hosting: bool) -> Iterator[Remark]:
    if card.wrong:
        yield Remark("bonus-missed")
    if card.round == 1 and (up := view.on_turn):
        yield Remark("your-turn", {"name": up.name})
    elif hosting and card.round == 3:
        yield Remark("next-prize", {"prize": money(view.settings, card.prize)})


def _while_live(card: CardScene, so_far: SoFar) -> list[tuple[StageView, CardScene]]:
    """Return what the stage showed of this card before its answer came up."""
    return [
        (seen, seen.scene)
        for seen in so_far.views
        if isinstance(seen.scene, CardScene) and seen.scene.face and card.face
        if seen.scene.face.card == card.face.card and not seen.scene.reveal
    ]


def _on_turn(card: CardScene, so_far: SoFar) -> Seat | None:
    """Return whoever had this card to themselves at first."""
    first = next((seen.on_turn for seen, scene in _while_live(card, so_far) if not scene.buzzed), None)
    return first if card.round == 1 else None


def _live(view: StageView, card: CardScene, so_far: SoFar, hosting: bool) -> Iterator[Remark]:
    about = card.face.card if card.face else None
    if card.hint:
        yield Remark("hint", {"hint": card.hint})
    if card.buzzed:
        yield Remark("buzzed", {"name": card.buzzed.name}, urgent=True)
    elif _is_out_of_time(view):
        yield Remark("time-up", urgent=True)
    elif (first := _on_turn(card, so_far)) and first.id not in (seat.id for seat in view.lit_seats):
        yield Remark("open-to-all")
    elif hosting and any(scene.buzzed for _, scene in _while_live(card, so_far)):
        yield Remark("try-again", about=card.wrong)
    elif hosting:
        yield Remark("go", about=about)
        if card.category:
            yield Remark("category", {"category": card.category}, about=about)


def _answered(view: StageView, card: CardScene, so_far: SoFar, hosting: bool) -> Iterator[Remark]:
    assert card.reveal
    yield Remark("answer", {"answer": card.reveal.answer}, urgent=True)
    if not card.over:
        yield Remark("plain", {"text": view.prompt})
        return
    if not (winner := card.winner):
        if hosting:
            yield Remark("nobody")
        return
    if card.breaks_a_tie:
        yield Remark("tie-broken", {"name": winner.name})
        return
    words, live = {"name": winner.name, "prize": money(view.settings, card.prize)}, _while_live(card, so_far)
    first = _on_turn(card, so_far)
    missed_first = any(scene.buzzed and scene.buzzed.id != winner.id for _, scene in live)
    if missed_first or (first and first.id != winner.id):
        yield Remark("steal", words)
    else:
        yield Remark("won" if hosting else "won-aside", words)
    yield from scorer_remarks(so_far, winner)


def _bonus(bonus: BonusScene, so_far: SoFar) -> Iterator[Remark]:
    if not bonus.reveal:
        if bonus.player:
            yield Remark("bonus-guess", {"name": bonus.player.name}, about=bonus.frame.covers_off)
        return
    yield Remark(
        "answer", {"answer": bonus.reveal.answer}, urgent=True, sting="bonus" if bonus.player else ""
    )
    if not bonus.player:
        yield Remark("bonus-unsolved")
        return
    covers = bonus.flips_from - 1
    topic = "bonus-first-cover" if covers == 1 else "bonus-won"
    yield Remark(topic, {"name": bonus.player.name, "count": covers})
    yield from scorer_remarks(so_far, bonus.player)


def _climb(view: StageView, climb: ClimbScene) -> Iterator[Remark]:
    """Against the clock, Blip says little."""
    words = {"name": climb.climber.name, "count": climb.cleared}
    if climb.lines:
        yield Remark("star-final", words, sting="round")
        yield from (Remark("plain", {"text": line}) for line in climb.lines)
    elif climb.reveal:
        is_top = climb.cleared == len(climb.rows)
        yield Remark("answer", {"answer": climb.reveal.answer}, urgent=True, sting="winner" * is_top)
        topic = "climbed-all" if is_top else "climbed-some" if climb.cleared > 1 else "climbed-little"
        yield Remark(topic, words)
    elif _is_out_of_time(view):
        yield Remark("time-up", urgent=True)
    elif climb.solved:
        is_last = climb.cleared == len(climb.rows) - 1
        yield Remark("last-row" if is_last else "row-cleared", {"answer": climb.solved}, urgent=True)
    else:
        yield Remark("climb", words, urgent=True)
