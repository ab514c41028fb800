"""What Blip says in Catch Sketch. The word on the stage for those on paper is never read."""

from collections.abc import Iterator

from catchgames.games.sketch.rules.settings import is_solo, is_team, sketch_settings
from catchgames.games.sketch.views.scenes import BoardsScene, PenScene, RaceScene, ShownBoard
from catchgames.play.commentary import Commentary, Music, Remark, addressed, scorer_remarks
from catchgames.play.so_far import Result, SoFar
from catchgames.play.views import Seat, StageView
from catchgames.rules.state import BLIP_AVATAR


class SketchCommentary(Commentary):
    lines = ("sketch",)

    def welcome(self, view: StageView) -> Iterator[Remark]:
        people = sketch_settings(view.settings).people
        yield Remark("welcome", {"names": addressed([seat for seat in view.seats if not _is_blip(seat)])})
        yield Remark(("rule", "rule-alone", "rule-team")[people])

    def winner(self, view: StageView, winners: list[Seat]) -> Remark:
        people = [seat for seat in winners if not _is_blip(seat)]
        if not is_team(view.settings):
            return super().winner(view, people)
        topic = "blip-won" if not people else "team-won" if people == winners else "team-drew"
        return Remark(topic, {"name": addressed(people)})

    def music(self, view: StageView) -> Music:
        match view.scene:
            case PenScene(counting=True) | RaceScene():
                return Music()
            case PenScene(pens=pens) if any(pen.state == "drawing" for pen in pens):
                return Music("race", view.timer)
            case BoardsScene(reveal=None):
                return Music("take-turns")
        return Music("lobby")

    def result(self, view: StageView) -> Result | None:
        if isinstance(scene := view.scene, BoardsScene) and scene.reveal:
            return Result(scene.card, tuple(seat.id for seat in view.lit_seats))
        return None

    def remarks(self, view: StageView, so_far: SoFar) -> Iterator[Remark]:
        match view.scene:
            case PenScene() as pens:
                yield from _pens(view, pens)
            case RaceScene() as race:
                yield from _race(view, race)
            case BoardsScene(reveal=None) as boards:
                yield from _guessing(view, boards, so_far)
            case BoardsScene() as boards:
                yield from _turn_over(view, boards, so_far)


def _is_blip(seat: Seat) -> bool:
    """Any seat can be renamed, but no person can choose this face."""
    return seat.avatar == BLIP_AVATAR


def _pens(view: StageView, scene: PenScene) -> Iterator[Remark]:
    guesser = {"name": scene.guesser.name}
    if is_solo(view.settings):
        yield Remark("watch-me", guesser, about=view.title)
        return
    people = [pen for pen in scene.pens if pen.medium != "bot"]
    drawing = [pen for pen in people if pen.state == "drawing"]
    if any(pen.medium == "paper" for pen in drawing):
        # The guesser can't see the stage, so both of these have to be heard.
        must_look_away = scene.counting or scene.word or any(seat.role for seat in view.lit_seats)
        yield Remark("look-away" if must_look_away else "look-now", guesser, urgent=True)
    elif scene.counting:
        return
    elif drawing:
        yield Remark("drawing", {"names": addressed([pen.seat for pen in drawing])})
    elif upcoming := [pen for pen in people if pen.state == "next"]:
        if not any(pen.state == "drawn" for pen in people):
            yield Remark("guesser", guesser, sting="round")
        media = {pen.medium for pen in upcoming}
        topic = "pencils" if "paper" in media else "phones" if "phone" in media else "take-the-pen"
        yield Remark(topic, {"names": addressed([pen.seat for pen in upcoming])})
        if topic == "take-the-pen" and scene.look_away:
            yield Remark("no-peeking")


def _race(view: StageView, race: RaceScene) -> Iterator[Remark]:
    if not race.live:
        yield Remark("replay", urgent=True)
    cue = "" if race.live else "stop"
    yield Remark("stop", urgent=True, cue=cue)
    finishers = (lane for lane in race.lanes if lane.finished_ms is not None)
    first = min(finishers, key=lambda lane: lane.finished_ms or 0, default=None)
    # Some of these lines hand over No. 1, which the quickest may have passed up.
    if first and first.token in (1, None) and len(race.lanes) > 1:
        topic = "blip-quickest" if _is_blip(first.seat) else "quickest"
        yield Remark(topic, {"name": first.seat.name}, cue=cue)


def _on_show(scene: BoardsScene) -> ShownBoard | None:
    return None if scene.current is None else scene.boards[scene.current]


def _guessing(view: StageView, scene: BoardsScene, so_far: SoFar) -> Iterator[Remark]:
    if not ((board := _on_show(scene)) and (guesser := view.seat_with_role)):
        return
    words, guess = {"name": guesser.name, "artist": board.seat.name}, (view.prompt, scene.wrong)
    earlier = [
        (_on_show(seen.scene), (seen.prompt, seen.scene.wrong))
        for seen in so_far.views
        if isinstance(seen.scene, BoardsScene) and seen.scene.card == scene.card and not seen.scene.reveal
    ]
    if any(shown and shown.seat.id == board.seat.id and asked != guess for shown, asked in earlier):
        yield Remark("more-of-mine" if is_solo(view.settings) else "guess-again", words, about=guess)
        return
    if scene.current:
        yield Remark("foul" if scene.boards[scene.current - 1].state == "foul" else "next-board", about=guess)
    if _is_blip(board.seat):
        yield Remark("my-board", words)
    elif board.on_paper:
        yield Remark("hold-it-up", words)
    else:
        yield Remark({0: "blank-board", 1: "one-stroke"}.get(len(board.marks), "board"), words)


def _turn_over(view: StageView, scene: BoardsScene, so_far: SoFar) -> Iterator[Remark]:
    assert scene.reveal
    yield Remark("word", {"answer": scene.reveal.answer}, urgent=True)
    board = next((board for board in scene.boards if board.state == "right"), None)
    if not (board and (guesser := view.seat_with_role)):
        yield Remark("no-stars")
        return
    stars = "1 star" if scene.stars == 1 else f"{scene.stars} stars"
    words = {"name": guesser.name, "artist": board.seat.name, "stars": stars}
    yield Remark("guessed-mine" if _is_blip(board.seat) else "guessed", words)
    if not is_team(view.settings):
        scorers = (seat for seat in (guesser, board.seat) if not _is_blip(seat))
        yield from [remark for seat in scorers for remark in scorer_remarks(so_far, seat)][:1]
