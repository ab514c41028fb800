"""Whole matches, from the lobby to the winner."""

import pytest

from catchgames.cards.card import Word, WordCard
from catchgames.cards.pack import Pack
from catchgames.cards.shelf import Shelf
from catchgames.games.phrase.rules.state import Title
from catchgames.storage.folders import packs_folder
from catchgames.ui.gallery.page import GalleryPage
from tests.play.evening import puzzles
from tests.rules.table import ANN, BO, CY
from tests.ui.players import KeyboardPlayers, PointerPlayers

A_PERFECT_GAME = 2600


def answers_met(room):
    met = [room.answer for _ in KeyboardPlayers(room).steps() if not room.finished and room.card]
    return list(dict.fromkeys(met))


def test_catch_phrase_by_keyboard_alone(room):
    for name in ("Ann", "Bo", "Cy"):
        room.type(name)
        room.press("Return")
    for name in ("Options", "Take turns", "Done", "Start"):
        room.tab_to(name)
        room.press("Return")
    hosts = [room.play.host for _ in KeyboardPlayers(room).steps() if not room.finished]
    assert list(dict.fromkeys(hosts)) == [ANN, BO, CY]
    assert sum(room.scores) == 3 * A_PERFECT_GAME
    room.press("L")
    assert room.page is room.lobby


def test_catch_sketch_by_keyboard_alone(room):
    for name in ("Ann", "Bo", "Cy"):
        room.type(name)
        room.press("Return")
    for button in ("Catch Sketch", "Start", "Pass the pen"):
        room.tab_to(button)
        room.press("Return")
    KeyboardPlayers(room).finish()
    assert room.scores == [18, 18, 18]
    room.press("Space")
    assert isinstance(room.page, GalleryPage)
    room.press("Esc", "L")
    assert room.page is room.lobby


@pytest.mark.parametrize("pointer", ["mouse", "pen", "finger"])
@pytest.mark.parametrize(("game", "total"), [("Catch Phrase", A_PERFECT_GAME), ("Catch Sketch", 18)])
def test_a_short_match_by_pointer_alone(room, pointer, game, total):
    room.pointer = getattr(room, pointer)
    room.enter_names("Ann", "Bo", "Cy")
    room.click(game)
    room.choose(*["Take turns"] * (game == "Catch Phrase"), "Short")
    room.click("Start", *["Pass the pen"] * (game == "Catch Sketch"))
    PointerPlayers(room).finish()
    assert sum(room.scores) == total
    room.click("Lobby")
    assert room.page is room.lobby


@pytest.mark.parametrize("game", ["Catch Phrase", "Catch Sketch"])
def test_two_windows(room, game):
    room.enter_names("Ann", "Bo", "Cy")
    room.click(game, "Options", "Screens", "Two windows", "Options", "Short", "Done", "Start")
    room.click(*["Pass the pen"] * (game == "Catch Sketch"), "No, only I can")
    for _ in PointerPlayers(room).steps():
        assert all(button.window() is room.host for button in room.buttons)
    room.click("Lobby")
    assert not room.host.isVisible()


@pytest.mark.parametrize(
    ("names", "clicks"),
    [
        (("Reds", "Blues"), ["Quizmaster"]),
        (("Ann", "Bo"), ["Blip the robot"]),
        (("Ann", "Bo"), ["Blip the robot", "Typed"]),
    ],
)
def test_everyone_plays_when_someone_else_hosts(room, names, clicks):
    room.enter_names(*names)
    room.choose(*clicks)
    room.click("Start")
    assert room.play.host is None
    KeyboardPlayers(room).finish()
    assert room.scores == [A_PERFECT_GAME, 0]


def test_solo_play_has_hints_at_a_price_and_a_personal_best(room):
    room.enter_names("Ann")
    room.click("Start")
    KeyboardPlayers(room).finish()
    assert room.stage.scene.verdict == "A personal best!"
    room.press("R", "Space", "Space", "Ctrl+H")
    KeyboardPlayers(room).finish()
    assert room.scores == [A_PERFECT_GAME - 50]
    assert room.stage.scene.verdict == "Your best is £2,600"


def test_someone_playing_alone_can_just_start_typing(room):
    room.begin(1, hosting="robot", typed=True)
    room.press("Space", "Space")
    card = room.card
    room.press("S")
    room.type("hnp")
    assert room.controls.field.text().lower() == "shnp"
    assert (room.card, room.phase.hint, room.stage.paused) == (card, False, False)


def test_skip_does_not_slide_under_a_pointer_that_asked_for_a_hint(room):
    room.begin()
    room.press("Space", "Space")
    place = room.button("Skip card").geometry().center()
    room.click("Hint")
    assert room.button("Skip card").geometry().contains(place)


def test_keyboard_buzzers(room):
    room.enter_names("Ann", "Bo", "Cy")
    room.click("Options", "Take turns", "Short", "Try the buzzers")
    room.press("M")
    assert room.button("M: Bo").colour != room.button("Q: Ann").colour
    room.click("Use buzzers", "Start")
    room.go_to_round(2)
    room.press("Space", "Space", "Z")
    room.press("M", after=20)
    assert room.phase.buzzed == CY
    room.press("N", "M", "Y")
    assert room.scores == [0, 200, 0]
    KeyboardPlayers(room).finish()


def test_just_my_five_pictures_in_order(room):
    Shelf(packs_folder()).create(Pack("Holiday", puzzles("snap", 5)))
    room.enter_names("Ann", "Bo")
    room.choose("Quizmaster")
    room.click("Cards", "Holiday", "Small", "Just my cards, in order", "Done")
    assert "Just your 5 pictures" in room.words
    room.click("Start")
    assert answers_met(room) == [f"snap {number}" for number in range(5)]
    assert sum(room.scores) == 1000


def test_a_ten_word_pack(room):
    words = [f"spelling {number}" for number in range(10)]
    Shelf(packs_folder()).create(Pack("Class 4", (), tuple(WordCard(Word(word)) for word in words)))
    room.enter_names("Ann", "Bo", "Cy")
    room.click("Catch Sketch", "Options", "Short", "Done", "Cards", "Class 4", "Small", "Done", "Start")
    room.click("Pass the pen")
    met = answers_met(room)
    assert len(met) == 3
    assert set(met) <= set(words)


def test_another_round_keeps_the_scores_and_a_rematch_clears_them(room):
    room.begin(short=True)
    room.play_game()
    room.click("Another round?")
    assert (room.play.host, sum(room.scores)) == (BO, A_PERFECT_GAME)
    room.play_game()
    room.click("Rematch")
    assert (room.play.host, room.scores, room.phase) == (BO, [0, 0, 0], Title())


def test_a_match_is_resumed_paused_where_it_was_left(room):
    room.begin(game="sketch")
    room.take_the_pen()
    room.wait(2000)
    room.pen.scribble(room.canvas)
    room.wait(1000)
    room.relaunch()
    room.press("Return")
    assert room.stage.paused
    assert room.model.clock_ms == 3000
    room.press("Space")
    assert len(room.canvas.marks) == 1
