from catchgames.storage.history import past_matches
from catchgames.storage.locks import lock_match
from catchgames.ui.gallery.page import GalleryPage
from tests.play.evening import new_record
from tests.rules.table import new_match
from tests.ui.players import KeyboardPlayers


def leave(room):
    room.click("Menu", "Save and go to the lobby")


def test_an_empty_history_says_so(room):
    room.click("History")
    assert "No matches yet" in room.words
    room.mouse.click(room.window)
    room.press("Esc")
    assert room.page is room.lobby


def test_an_older_match_is_resumed(room):
    room.begin()
    room.solve()
    leave(room)
    room.begin(game="sketch")
    leave(room)
    room.click("History")
    room.press("Down")
    room.click("Resume")
    assert room.scores == [0, 100, 0]
    assert room.stage.paused


def test_a_finished_match_keeps_its_standings_and_drawings(room):
    room.begin(game="sketch", short=True)
    KeyboardPlayers(room).finish()
    room.relaunch()
    assert not room.lobby.resume.isVisible()
    room.click("History", "Drawings")
    assert isinstance(room.page, GalleryPage)
    room.press("Esc", "Return")
    assert (room.finished, room.scores) == (True, [6, 6, 6])


def test_deleting_asks_first(room, qtbot):
    room.begin()
    leave(room)
    room.click("History", "Delete", "Cancel")
    assert room.page.matches
    room.click("Delete", "Delete")
    qtbot.waitUntil(lambda: not room.sheet)
    assert "No matches yet" in room.words
    room.press("Esc")
    assert room.page is room.lobby
    assert not room.lobby.resume.isVisible()


def test_seen_cards_are_forgotten(room):
    room.begin()
    room.solve()
    leave(room)
    assert room.database.read("SELECT * FROM seen")
    room.click("History", "Forget which", "Forget")
    assert not room.database.read("SELECT * FROM seen")


def test_a_match_that_another_copy_has_open_is_left_alone(room):
    room.begin()
    id = room.record.id
    leave(room)
    lock = lock_match(room.database, id)
    room.click("Resume")
    assert "is being played" in room.words
    room.click("OK", "History", "Delete", "Delete")
    assert "is being played" in room.words
    assert room.page.matches
    lock.unlock()


def test_a_long_history_is_all_there_in_order(room, qtbot):
    for seed in range(60):
        new_record(room.database, new_match(3, seed=seed))
    room.database.commit()
    room.click("History")
    qtbot.waitUntil(lambda: room.page.list.model().rowCount() == 60)
    assert room.page.matches == past_matches(room.database)
