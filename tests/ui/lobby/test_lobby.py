import pytest

from catchgames.games.phrase.rules.state import Guessing
from catchgames.storage.preferences import update_preferences
from tests.rules.table import BO, NAMES, settings_for


def seated(room):
    return [seat.name for seat in room.stage.seats]


def test_the_first_picture_is_three_clicks_from_launch(room):
    room.enter_names("Ann", "Bo", "Cy")
    room.click("Start", "Start the round", "Show the picture")
    assert room.stage.scene.face


@pytest.mark.parametrize(
    ("game", "names", "explanation"),
    [
        ("Catch Phrase", (), "Type at least 2 names"),
        ("Catch Phrase", ("Ann", "   "), "Type at least 2 names"),
        ("Catch Phrase", ("Zoë", "Bo", " ZOË"), "Two players are called ZOË"),
        ("Catch Sketch", ("Ann", "Bo"), "needs at least 3 names"),
        ("Catch Sketch", NAMES[:7], "seats up to 6"),
    ],
)
def test_unusable_names_are_explained_in_place(room, game, names, explanation):
    room.enter_names(*names)
    room.click(game, "Start")
    assert room.page is room.lobby
    assert explanation in room.words


def test_a_ninth_name_gets_a_message_instead_of_starting_the_match(room):
    room.enter_names(*NAMES, "Ivy May")
    room.press("Return")
    assert room.page is room.lobby
    assert "seats up to 8" in room.words
    assert not room.lobby.roster.add.isEnabled()


def test_names_show_as_typed(room):
    names = ["<b>Al & Jo", "小明", "نور", "{0} {name}", "W" * 40]
    room.enter_names(*names)
    room.click("Start", "Start the round", "Show the picture")
    assert seated(room) == names
    room.click("小明 got it", "Menu", "Save and go to the lobby")
    assert "<b>Al & Jo £0, 小明 £100" in room.lobby.resume.accessibleName()
    assert room.lobby.resume.shortcut().isEmpty()
    assert room.window.width() == 1024
    assert room.lobby.minimumSizeHint().width() <= 1024


def test_players_and_settings_are_remembered(room):
    room.enter_names("Ann", "Bo")
    rows = room.lobby.roster.rows
    room.click(rows[0].avatar, rows[1].young, "Timer: more", "Options", "€", "Done")
    players = room.lobby.roster.players
    assert len({player.avatar for player in players}) == len({player.colour for player in players}) == 2
    room.relaunch()
    assert room.lobby.roster.players == players
    assert room.lobby.plan.settings == settings_for(seconds=45, currency="€")


def test_the_first_host_is_chosen_and_a_seat_removed(room):
    room.enter_names("Zed", "Ann", "Bo", "Cy")
    rows = list(room.lobby.roster.rows)
    room.click(rows[2].first, rows[0].remove, "Start")
    assert (seated(room), room.play.host) == (["Ann", "Bo", "Cy"], BO)


def test_it_says_how_long_the_match_will_take(room):
    room.enter_names("Ann", "Bo", "Cy")
    assert "About 30 minutes" in room.words
    room.click("Short")
    assert "About 9 minutes" in room.words


def test_a_missing_pack_is_mentioned_and_left_out(room):
    room.quit()
    update_preferences(settings={"packs": ["gone"], "own_cards": 1})
    room.launch()
    room.enter_names("Ann", "Bo")
    assert "missing" in room.words
    room.click("Start", "Start the round", "Show the picture")
    assert isinstance(room.phase, Guessing)


def test_f1_works_after_a_click_on_nothing(room):
    room.mouse.click(room.window, 0.005, 0.5)
    room.press("F1")
    assert "How to play Catch Phrase" in room.words


def test_a_double_click_on_lobby_does_not_start_another_match(room):
    room.enter_names("Ann", "Bo")
    room.click("Short", "Start")
    room.play_game()
    room.wait(0)
    room.mouse.double_click(room.button("Lobby"))
    assert room.page is room.lobby


def test_tab_reaches_each_choice_and_an_arrow_makes_the_next(room):
    room.tab_to("Quizmaster")
    room.tab_to("Take turns")
    room.press("Right")
    assert room.lobby.plan.settings.hosting == "robot"
    assert room.button("Blip the robot").isChecked()
