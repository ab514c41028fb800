import pytest

from catchgames.games.phrase.rules.state import Guessing
from catchgames.games.registry import GAMES
from catchgames.games.sketch.rules.state import CountIn
from catchgames.rules.moves import Join
from catchgames.storage.preferences import update_preferences
from catchgames.ui.lobby.game_options import Party
from catchgames.ui.screens.windows import SMALLEST_WINDOW
from tests.rules.table import BO, NAMES, settings_for
from tests.ui import hands
from tests.ui.players import PointerPlayers
from tests.ui.test_access import check_controls


def seated(room):
    return [seat.name for seat in room.stage.seats]


def test_the_first_picture_is_three_clicks_from_launch(room):
    room.enter_names("Ann", "Bo", "Cy")
    room.click("Start", "Start the round", "Show the picture")
    assert room.stage.scene.face


def test_the_first_race_is_four_clicks_from_launch(room):
    room.enter_names("Ann", "Bo", "Cy")
    room.click("Catch Sketch")
    assert "Easy and hard words · one screen" in room.words
    room.click("Start", "All at once")
    PointerPlayers(room).choose("main")
    assert isinstance(room.phase, CountIn)


@pytest.mark.parametrize(
    ("game", "names", "explanation"),
    [
        ("Catch Phrase", (), "Type at least one name"),
        ("Catch Phrase", ("   ",), "Type at least one name"),
        ("Catch Phrase", ("Zoë", "Bo", " ZOË"), "Two players are called ZOË"),
        ("Catch Sketch", (), "at least one name"),
        ("Catch Sketch", (*NAMES, "Ivy"), "seats up to 8"),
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
    room.choose("Take turns")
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
    room.click(rows[0].face, "Avatar 🦖", "Colour 7", "Done", rows[1].face, "Young", "Done")
    room.choose("Timer: more", "€")
    players = room.lobby.roster.players
    assert (players[0].avatar, players[0].colour, players[1].young) == ("🦖", 6, True)
    room.relaunch()
    assert room.lobby.roster.players == players
    assert room.lobby.plan.settings == settings_for(hosting="robot", seconds=45, currency="€")


def test_the_first_host_is_chosen_and_a_seat_removed(room):
    room.enter_names("Zed", "Ann", "Bo", "Cy")
    rows = list(room.lobby.roster.rows)
    room.choose("Take turns")
    room.click(rows[2].face, "Hosts first", "Done", rows[0].face, "Remove", "Start")
    assert (seated(room), room.play.host) == (["Ann", "Bo", "Cy"], BO)


def test_it_says_how_long_the_match_will_take(room):
    room.enter_names("Ann", "Bo", "Cy")
    room.choose("Take turns")
    assert "About 30 minutes" in room.words
    room.choose("Short")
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
    room.choose("Take turns", "Short")
    room.click("Start")
    room.play_game()
    room.wait(0)
    room.mouse.double_click(room.button("Lobby"))
    assert room.page is room.lobby


def test_tab_reaches_each_choice_and_an_arrow_makes_the_next(room):
    room.click("Options")
    room.tab_to("Take turns")
    room.tab_to("Blip the robot")
    room.press("Right")
    assert room.lobby.plan.settings.hosting == "quizmaster"
    assert room.button("Quizmaster").isChecked()


@pytest.mark.parametrize(
    ("ages", "private", "phones", "hosting", "typed"),
    [
        ("a", True, 0, "robot", True),
        ("y", False, 0, "robot", False),
        ("aa", True, 2, "robot", False),
        ("aaa", False, 0, "robot", False),
        ("aaa", False, 2, "robot", False),
        ("aaa", False, 3, "rotation", False),
        ("aay", True, 0, "rotation", False),
        ("ayy", True, 0, "robot", False),
    ],
)
def test_the_host_suits_the_table(ages, private, phones, hosting, typed):
    table = Party([Join("", young=age == "y") for age in ages], private, phones)
    assert GAMES["phrase"].options.suggest(table) == {"hosting": hosting, "typed": typed}


def test_the_line_follows_the_table_until_it_chooses_and_its_choice_outlasts_the_evening(room):
    room.enter_names("Ann")
    assert "Blip hosts, you type · one screen" in room.words
    for name in ("Bo", "Cy"):
        room.lobby.roster.seat(name)
    room.choose("Timer: more")
    room.relaunch()
    assert "Blip hosts, you shout · one screen" in room.words
    room.screens.choose("two-windows")
    assert "You take turns to host · two windows" in room.words
    room.choose("Blip the robot", "Typed")
    room.click("Catch Sketch", "Catch Phrase")
    room.relaunch()
    assert "Blip hosts, you type · two windows" in room.words
    room.click("Options", "Choose for us")
    assert "You take turns to host" in room.words


def test_preferences_that_name_no_host_still_mean_taking_turns(room):
    room.quit()
    update_preferences(players=(Join("Ann"), Join("Bo")), settings={"seconds": 45}, set_up_by_hand=None)
    for _ in range(2):
        room.launch()
        assert room.lobby.plan.settings == settings_for(seconds=45)
        room.quit()
    room.launch()


@pytest.mark.parametrize("clicks", [[], ["Catch Phrase"], ["Options", "Done"], ["Cards", "Done"]], ids=str)
def test_enter_starts_and_then_resumes(room, clicks):
    room.enter_names("Ann", "Bo")
    assert room.page is room.lobby
    room.click(*clicks)
    room.press("Return")
    id = room.record.id
    room.relaunch()
    room.press("Return")
    assert room.record.id == id


def test_a_full_table_three_games_and_a_match_to_resume_fit_the_smallest_window(room):
    room.begin()
    room.relaunch()
    for name in NAMES:
        room.lobby.roster.seat(name)
    room.window.resize(SMALLEST_WINDOW)
    hands.settle()
    assert len(room.lobby.tiles) == 3
    assert room.lobby.minimumSizeHint().boundedTo(SMALLEST_WINDOW) == room.lobby.minimumSizeHint()
    check_controls(room)
    room.click("Change Ann")
    check_controls(room)
