"""The picture's share of the screen, the scores, the interval and the build-up to the winner."""

from itertools import combinations

import pytest
from msgspec.structs import replace
from PySide6.QtCore import QBuffer, QRectF
from PySide6.QtGui import QColor, QImage, QPixmapCache

from catchgames.cards.scene import Item, Picture
from catchgames.games.phrase.rules.moves import Pay
from catchgames.games.phrase.rules.settings import CLIMB_MS
from catchgames.games.phrase.ui.scenes import PhraseScenes
from catchgames.games.phrase.views.scenes import BonusScene, CardScene, ClimbScene, Frame, Slot
from catchgames.play.timing import build_up_ms
from catchgames.play.views import Face, Notices, Reveal, Seat, StageView, Timer
from catchgames.rules.moves import DESK, EndMatch, Next
from catchgames.rules.state import CardRef
from catchgames.storage.preferences import update_preferences
from catchgames.ui.stage.podiums import podium_boxes
from catchgames.ui.stage.stage import Stage
from tests.rules.table import ANN, BO, CY, DEE, settings_for
from tests.ui.players import KeyboardPlayers

GREEN = QColor("#00ff00")
PLAIN = Picture("white", (Item(shape="box", size=(500.0, 400.0), colour=GREEN.name(), shadow=False),))

OPEN_FRAME = Frame(Face(CardRef("bonus", 0), replace(PLAIN, square=True)), tuple(range(1, 10)), 9)


def photograph(width, height):
    image, file = QImage(width, height, QImage.Format.Format_RGB32), QBuffer()
    image.fill(GREEN)
    image.save(file, "PNG")
    return Picture("white", (Item(picture="a.png"),), files=(("a.png", bytes(file.data().data())),))


def showing(qtbot, picture, size=(1920, 1080), players=4):
    update_preferences(reduced_motion=True)
    seats = tuple(Seat(id, id, "W" * 40, id, "🦊", 0, "£0") for id in range(1, players + 1))
    scene = CardScene(2, Face(CardRef("regular", 0), picture), 200, category="Films")
    qtbot.addWidget(stage := Stage(PhraseScenes()))
    stage.resize(*size)
    stage.say("Here is a long line, which takes up the whole of its bubble and more besides.")
    stage.show_view(StageView(settings_for(), "Round 2", "Go", scene, seats, Timer(30_000, 0, False)))
    stage.show()
    qtbot.waitUntil(lambda: not stage.is_baking)
    return stage


def green_box(stage):
    """Return where the picture is, in pixels, having checked that nothing lies over it."""
    image = stage.grab().toImage()
    across = [x for x in range(image.width()) if image.pixelColor(x, image.height() // 2) == GREEN]
    down = [y for y in range(image.height()) if image.pixelColor(image.width() // 2, y) == GREEN]
    assert all(image.pixelColor(x, y) == GREEN for x in across[3::9] for y in down[3::9])
    return QRectF(across[0], down[0], len(across), len(down))


@pytest.mark.parametrize(("picture", "shape"), [(PLAIN, 4 / 3), ((640, 480), 4 / 3), ((1600, 900), 16 / 9)])
def test_the_picture_has_half_of_a_tv_to_itself(qtbot, picture, shape):
    box = green_box(showing(qtbot, picture if picture is PLAIN else photograph(*picture)))
    assert box.width() * box.height() >= 1920 * 1080 / 2
    assert box.width() / box.height() == pytest.approx(shape, abs=0.01)


def test_the_picture_has_half_of_a_window_that_holds_the_controls_too(qtbot, room):
    room.window.resize(1920, 1080)
    room.begin()
    box = green_box(showing(qtbot, PLAIN, room.window.match.stage_desk.stage.size().toTuple()))
    assert box.width() * box.height() >= 1920 * 1080 / 2


def test_the_bonus_frame_takes_the_whole_height(qtbot):
    stage = showing(qtbot, PLAIN)
    stage.show_view(replace(stage.view, scene=BonusScene(OPEN_FRAME, None, 1)))
    qtbot.waitUntil(lambda: not stage.is_baking)
    assert green_box(stage).height() > 1080 * 0.9


@pytest.mark.parametrize("size", [(800, 480), (960, 494)])
@pytest.mark.parametrize("kind", ["card", "bonus", "climb"])
def test_no_words_are_put_over_the_picture(qtbot, kind, size):
    stage = showing(qtbot, PLAIN, size, players=8)
    view, words = stage.view, "The grass is always greener on the other side"
    seat, rows = view.seats[0], tuple((Slot("waiting"),) * count for count in (5, 4, 3, 2, 1))
    scene, *changes = {
        "card": (view.scene, {"hint": words, "wrong": words}, {"buzzed": seat}),
        "bonus": (BonusScene(OPEN_FRAME, seat, 1), {"wrong": words, "category": "Films"}),
        "climb": (ClimbScene(seat, rows, 1, view.scene.face), {"wrong": words, "solved": words}),
    }[kind]
    notices = Notices((words,), invitation="Phones: 127.0.0.1:8080, code 123 456")
    views = [replace(view, scene=scene), replace(view, scene=scene, timer=Timer(1, 1, False))]
    for change in (*changes, {"reveal": Reveal(words, words)}):
        views.append(replace(view, scene=replace(scene, **change), notices=notices))
    boxes = []
    for each in views:
        stage.show_view(each)
        qtbot.waitUntil(lambda: not stage.is_baking)
        boxes.append(green_box(stage))
    assert boxes == [boxes[0]] * len(views)


def test_eight_podiums_leave_the_track_and_the_answer_as_much_room_as_four(qtbot):
    stages = [showing(qtbot, PLAIN, (800, 450), players) for players in (4, 8)]
    four, eight = (podium_boxes(stage, stage.view)[1].top() for stage in stages)
    assert eight > four - 12 > 480


@pytest.mark.parametrize("size", [(800, 480), (1024, 768), (2560, 1080)])
def test_eight_podiums_fit_beside_the_picture(qtbot, size):
    stage = showing(qtbot, photograph(2100, 900), size, players=8)
    boxes, picture = podium_boxes(stage, stage.view).values(), green_box(stage)
    assert not any(one.intersects(other) for one, other in combinations(boxes, 2))
    assert all(picture.right() / stage.unit < box.left() and box.right() < stage.span for box in boxes)


@pytest.mark.parametrize("size", [(800, 480), (1027, 643)])
def test_the_covers_leave_no_line_of_the_bonus_showing(qtbot, size):
    stage = showing(qtbot, PLAIN, size)
    frame = replace(OPEN_FRAME, covers_off=0)
    stage.show_view(StageView(settings_for(), "Bonus", "Go", BonusScene(frame, None, 1), ()))
    image = stage.grab().toImage()
    width, height = size
    across = [(x, height // 2) for x in range(width // 4, width)]
    down = [(width // 2, y) for y in range(height)]
    colours = (image.pixelColor(*at) for at in across + down)
    assert all(colour.green() < max(colour.red(), colour.blue()) + 10 for colour in colours)


def test_the_studio_comes_back_if_the_cache_drops_it(qtbot):
    stage = showing(qtbot, PLAIN, (800, 480))
    lit = stage.grab().toImage()
    QPixmapCache.clear()
    qtbot.waitUntil(lambda: stage.grab().toImage() == lit)


def test_a_change_of_host_brings_the_standings(room):
    room.begin()
    assert not room.stage.scene.standings
    for _ in KeyboardPlayers(room).steps():
        if room.match.completed:
            break
    scene = room.stage.scene
    assert scene.new_host.name == "Bo"
    assert [seat.score for _, seat in scene.standings] == sorted(room.scores, reverse=True)


def test_the_hosts_window_shows_the_scores(room):
    update_preferences(reduced_motion=True)
    pictures = []
    room.begin(setup="two-windows", private=True)
    room.go_to_round(2)
    room.show_card()
    for winner in (BO, CY):
        room.do(Pay(winner), Next())
        pictures.append(room.window.match.desk.card.grab().toImage())
        room.do("undo", "undo")
    assert pictures[0] != pictures[1]


@pytest.fixture
def ending(room):
    """The stage, and the sounds that it has asked for, just as Dee wins a match of four."""
    room.begin(4, hosting="quizmaster", own_cards=1)
    stage, cues = room.window.match.stage_desk.stage, []
    stage.cued.connect(cues.append)
    room.show_card()
    room.do(Pay(DEE), Next())
    return stage, cues


@pytest.mark.parametrize("reduced", [False, True])
def test_nothing_names_the_winner_before_the_stage_does(room, ending, reduced):
    update_preferences(reduced_motion=reduced)
    stage, cues = ending

    def words():
        stage.refresh()
        offers = [offer.label for offer in room.model.view_for(DESK).offers]
        return [stage.accessibleDescription(), room.model.view_for(ANN).line[0], room.notice, *offers]

    room.wait(build_up_ms(4) - 1)
    assert not any("Dee" in line for line in words())
    assert cues == []
    room.wait(1)
    assert all("The winner is Dee!" in line for line in words()[:2])
    assert cues == ["winner"]


@pytest.mark.parametrize("how", ["key", "click"])
def test_cutting_the_build_up_short_tells_every_screen_and_the_winner_is_cheered_once(room, ending, how):
    (stage, cues), told = ending, []
    room.model.published.connect(lambda: told.append(room.model.view_for(ANN).line[0]))
    room.press("J", after=100) if how == "key" else room.click(stage, after=100)
    assert "The winner is Dee!" in stage.accessibleDescription()
    assert told[0] == "The winner is Dee!"
    room.wait(build_up_ms(4))
    stage.refresh()
    assert cues == ["winner"]


def test_a_key_in_the_build_up_does_its_own_job(room, ending):
    room.press("Ctrl+Z")
    assert not room.finished


def test_the_tie_breaks_key_works_before_its_button_shows(room):
    room.begin()
    room.do(EndMatch())
    room.press("T")
    assert room.stage.title == "Tie-break"


def test_a_doubled_press_does_not_cut_the_build_up_short(room):
    room.begin(4, hosting="quizmaster", own_cards=1)
    room.show_card()
    room.press("4", "Space")
    room.press("Space", after=150)
    assert room.stage.prompt == "And the winner is…"


def test_the_winner_is_not_kept_back_again_after_the_star_final(room, ending):
    room.press("S", "Space")
    room.wait(CLIMB_MS)
    room.press("Space", "Space")
    assert room.stage.prompt == "The winner is Dee!"
