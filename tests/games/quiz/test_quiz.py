"""Picture Quiz through the real model and windows, on a clock that the test moves."""

import csv
import io
import re
from itertools import product

import pytest

from catchgames.cards.card import card_key
from catchgames.cards.pack import Pack
from catchgames.cards.shelf import Shelf
from catchgames.games.quiz.rules.moves import Begin, Close, EnterMarks, Volunteer
from catchgames.games.quiz.rules.register import deal_teams, read_register
from catchgames.games.quiz.rules.state import Asking, Leaderboard, Marking, Overview, Revealed
from catchgames.games.quiz.ui.saving import answer_sheets
from catchgames.games.quiz.views.results import as_text, results_csv
from catchgames.play.gate import Press
from catchgames.play.newcomers import animal_name, newcomer
from catchgames.rules import refusals
from catchgames.rules.moves import (
    DESK,
    MOST_CORRECTION_MS,
    QUIZMASTER,
    Correct,
    EndMatch,
    Join,
    Leave,
    Next,
    Skip,
)
from catchgames.storage.folders import packs_folder
from tests.games.quiz.playing import answer, begin, do, gather, phase, scores, seen_by, send
from tests.phones.party import until
from tests.play.evening import DECK


def play_through(room):
    """Return the answer to each card."""
    do(room, Begin(False))
    played = []
    while not room.finished:
        if phase(room) is Asking:
            played.append(answer(room))
        do(room, Close() if phase(room) is Asking else Next())
    return played


def ink_on_stage(room):
    stage = room.window.match.stage_desk.stage
    until(lambda: stage.refresh() or not stage.is_baking)
    image = stage.grab(stage.rect().adjusted(300, 120, -300, -120)).toImage()
    spots = product(range(0, image.width(), 2), range(0, image.height(), 2))
    return sum(image.pixelColor(x, y).lightness() < 200 for x, y in spots)


def test_the_last_answer_counts_at_the_time_that_it_was_sent(room):
    begin(room)
    send(room, 1)
    send(room, 2, "no idea")
    room.wait(15_000)
    send(room, 2)
    room.wait(14_999 + MOST_CORRECTION_MS)
    assert (phase(room), scores(room)) == (Asking, [0, 0, 0])
    room.wait(1)
    assert (phase(room), scores(room)) == (Revealed, [150, 125, 0])
    with pytest.raises(refusals.IllegalMove):
        send(room, 3)


def test_the_card_closes_three_seconds_after_all_have_answered_however_they_change_their_minds(room):
    begin(room, speed_counts=False)
    room.wait(4000)
    for player in (1, 2, 3):
        send(room, player)
    room.wait(2999)
    send(room, 3, "second thoughts")
    room.wait(1 + MOST_CORRECTION_MS)
    assert (phase(room), scores(room)) == (Revealed, [100, 100, 0])


@pytest.mark.parametrize(("stopped_by", "points"), [("the clock", 100), ("the desk", 125)])
def test_an_answer_on_its_way_when_the_clock_stops_counts_and_a_later_one_does_not(room, stopped_by, points):
    begin(room)
    room.inputs.delays, told = lambda: {1: 300, 2: 300}, []
    room.inputs.refused.connect(lambda *refusal: told.append(refusal))
    boxes = [room.inputs.view_for(player).offers[0].id for player in (1, 2)]
    room.wait(30_000) if stopped_by == "the clock" else room.press("Return", after=15_000)
    room.wait(250)
    for player, ago in ((1, 251), (2, 249)):
        room.inputs.press(player, Press(boxes[player - 1], text=answer(room), ago_ms=ago))
    room.wait(100)
    assert (phase(room), scores(room)) == (Revealed, [points, 0, 0])
    assert told == [(2, "Too late! The clock had stopped")]


def test_nobody_is_told_an_answer_a_verdict_or_what_another_typed(room):
    begin(room, quizmaster=True)
    send(room, 1, "something rude")
    room.wait(1000)
    for step in (Close(), Next()):
        assert all(answer(room) not in seen_by(room, actor) for actor in (DESK, 1, 2))
        assert answer(room) in seen_by(room, QUIZMASTER)
        do(room, step)
        assert all("rude" not in seen_by(room, actor) for actor in (DESK, 2))


def test_the_quizmaster_accepts_a_whole_group_and_picks_what_the_room_sees(room):
    begin(room, quizmaster=True, speed_counts=False)
    for player, text in ((1, "A Star"), (2, "a star!"), (3, "my dog")):
        send(room, player, text)
    room.press("Return", "C", "Y")
    room.click("Accept: A Star", "Accept: my dog", "Scores: my dog", "Show on TV: my dog", "Done")
    room.press("Space")
    assert (scores(room), room.model.stage_view().scene.featured) == ([100, 100, 0], "my dog")
    room.press("Ctrl+Z")
    assert scores(room) == [0, 0, 0]


@pytest.mark.parametrize("is_private", [False, True])
def test_the_list_of_answers_gives_the_right_one_which_counts_as_shown_if_the_room_can_see(room, is_private):
    begin(room, quizmaster=True)
    room.model.set_private(is_private)
    send(room, 1, "my dog")
    room.press("Return", "C", *"Y" * (not is_private))
    assert f"The answer: {answer(room)}" in room.words
    room.click("Done")
    room.press("Ctrl+Z")
    assert ("already been shown" in seen_by(room, DESK)) != is_private


def test_answers_outlast_a_restart_and_make_no_snapshot(room):
    begin(room)
    room.wait(6000)
    snapshots = len(room.record), room.record.match
    send(room, 2)
    assert (len(room.record), room.record.match) == snapshots
    room.relaunch()
    room.click("Resume Picture Quiz", "Carry on")
    assert room.model.stage_view().scene.count == 1
    do(room, Close())
    assert scores(room) == [0, 140, 0]


def test_a_late_arrival_starts_from_nothing_at_the_next_card(room):
    begin(room)
    do(room, Join("Dee"))
    with pytest.raises(refusals.NotYourMove):
        send(room, 4)
    do(room, Close())
    assert room.model.stage_view().scene.out_of == 3
    assert room.model.view_for(4).line[0] == f"It was: {answer(room)}"
    do(room, Next(), Next())
    send(room, 4)
    do(room, Close())
    assert room.model.stage_view().scene.out_of == 4
    assert scores(room) == [0, 0, 0, 150]


def test_a_skipped_card_pays_nothing_and_does_not_count(room):
    begin(room, pictures=1)
    send(room, 1)
    do(room, Skip(), Close(), Next())
    assert room.model.match.is_over
    assert scores(room) == [0, 0, 0]


def test_it_ends_when_too_few_are_left(room):
    begin(room, ("Ann", "Bo"))
    do(room, Leave(2), Close(), Next())
    assert room.model.match.is_over


def test_a_hundred_are_ranked_and_level_totals_share_a_place(room):
    begin(room, [f"Pupil {number}" for number in range(100)], pictures=1)
    with pytest.raises(refusals.TooManyPlayers):
        do(room, Join("One more"))
    for player in range(1, 8):
        send(room, player)
    do(room, Close(), Next())
    room.wait(10_000)
    assert room.model.stage_view().prompt == "7 players share the win!"
    assert room.model.view_for(100).note == "Place 8 of 100"
    room.click("All places")
    assert room.words.endswith("8\nPupil 99\n0")
    room.click("Done", "Lobby", "History")
    assert len(room.page.matches[0].players) == 100


def test_paper_and_phones_mix_with_no_speed_points_and_no_answer_before_the_round_is_over(room):
    gather(room, pictures=2)
    room.press("W")
    send(room, 1)
    first = answer(room)
    room.press("Return", "Space", "Return", "Space")
    assert (phase(room), scores(room)) == (Overview, [0, 0, 0])
    assert first not in seen_by(room, DESK)
    room.press("Space", "Space", "Space", "Space")
    assert "Answers from phones are marked already" in room.words
    room.click("Ann: 2", "Bo: all", "Cy: 1", "Save the marks")
    assert scores(room) == [200, 200, 100]
    room.click("Change marks", "Bo: 1", "Save the marks", "Final standings")
    assert (room.model.match.is_over, scores(room)) == (True, [200, 100, 100])


def test_paper_is_marked_in_rounds_of_ten(room):
    begin(room, on_paper=True, pictures=11)
    for positions, then in ((range(10), Leaderboard), (range(10, 11), None)):
        do(room, *[Close(), Next()] * len(positions), *[Next()] * (len(positions) + 1))
        assert phase(room) is Marking
        do(room, EnterMarks(tuple((1, at) for at in range(11))), Next())
        assert scores(room) == [100 * positions.stop, 0, 0]
        if then:
            assert phase(room) is then
            do(room, Next())
    assert room.model.match.is_over


def test_a_volunteer_draws_on_the_private_screen_and_scores_the_mean(room):
    begin(room, ("Ann", "Bo", "Cy", "Dee"), drawn_by="volunteer")
    room.model.set_private(True)
    do(room, Volunteer(2), Next(), Join("Late"))
    assert room.model.view_for(DESK).board.word == answer(room)
    assert all(answer(room) not in seen_by(room, player) for player in (1, 2))
    with pytest.raises(refusals.NotYourMove):
        send(room, 2)
    for player, text in ((1, None), (3, None), (4, "no idea")):
        send(room, player, text)
    room.wait(3000 + MOST_CORRECTION_MS)
    assert scores(room) == [150, 100, 150, 0, 0]
    do(room, Next(), Next(), Leave(1))
    assert room.model.stage_view().prompt == "Cy draws next"


def test_a_stroke_at_the_hosts_window_grows_on_the_stage_and_can_be_taken_back(room):
    room.screens.choose("two-windows")
    begin(room, drawn_by="volunteer")
    room.click("No, only I can", "Start drawing")
    assert room.window.match.desk.drawing.bar.board.word == answer(room)
    assert not room.window.match.stage_desk.is_drawing
    room.pen.down(room.canvas, 0.5, 0.3)
    for y in (0.4, 0.5, 0.6):
        before = ink_on_stage(room)
        room.pen.move(room.canvas, 0.5, y)
        until(lambda before=before: ink_on_stage(room) > before)
    room.pen.up()
    assert room.model.stage_view().scene.face.marks == room.canvas.marks
    room.canvas.take_back()
    until(lambda: ink_on_stage(room) == 0)


def test_a_volunteers_mean_follows_the_paper_marks(room):
    begin(room, on_paper=True, drawn_by="volunteer", pictures=1)
    do(room, Next(), Close(), Next(), Next(), Next(), EnterMarks(((1, 0), (2, 0), (3, 0))))
    assert scores(room) == [100, 100, 100]
    do(room, EnterMarks(((2, 0),)))
    assert scores(room) == [50, 100, 0]


def test_blips_sketch_grows_with_the_clock(room):
    begin(room, drawn_by="blip")
    assert ink_on_stage(room) == 0
    room.wait(20_000)
    assert ink_on_stage(room) > 100


def test_there_is_an_answer_sheet_for_each_team_and_round(qapp):
    assert len(re.findall(rb"/Type /Page\b", answer_sheets(["Ann", "<b>Bo", "Cy"], 11, "a4"))) == 6


def test_the_results_have_a_row_for_each_player_and_card_that_was_played(room):
    begin(room, ("=1+1", "Zoë"))
    right = answer(room)
    send(room, 2)
    send(room, 1, "007")
    do(room, Close(), Next(), Next(), EndMatch())
    assert list(csv.reader(io.StringIO(results_csv(room.record).decode("utf-8-sig"))))[1:] == [
        ["1", "Zoë", "150", "1", right, right, "0.0", "150"],
        ["2", "'=1+1", "0", "1", right, "'007", "0.0", "0"],
    ]


def test_text_in_the_results_is_quoted_so_that_a_semicolon_starts_no_new_cell(room):
    begin(room)
    send(room, 1, "cats;=1+1")
    do(room, Close(), EndMatch())
    assert b',"cats;=1+1",0.0,0' in results_csv(room.record)


@pytest.mark.parametrize("text", ["=A1", "+44", "-x", "@me", "1/2", "March 1", "TRUE", "£5"])
def test_what_a_spreadsheet_would_convert_is_marked_as_text(text):
    assert (as_text(text), as_text("Team 1")) == (f"'{text}", "Team 1")


def test_a_quiz_opens_from_the_lobby_with_nobody_and_takes_a_pasted_register(room):
    room.click("Picture Quiz", "Start")
    room.press("W", "N")
    room.sheet.names.setPlainText("Ann\r\n\nBo\nann\n")
    room.click("Add them")
    assert "Two players are called ann" in room.words
    assert not room.model.match.players
    room.sheet.names.setPlainText("Ann, Bo, Cy, Dee, Eve")
    room.click("Teams: more", "Add them")
    teams = room.model.stage_view().scene.players
    assert [team.name for team in teams] == ["Team 1", "Team 2"]
    assert sorted(", ".join(team.role for team in teams).split(", ")) == ["Ann", "Bo", "Cy", "Dee", "Eve"]


def test_a_register_is_dealt_evenly():
    names = read_register("\n".join(f"Smith, {number}" for number in range(28)))
    assert sorted(map(len, deal_teams(names, 6, seed=1))) == [4, 4, 5, 5, 5, 5]


def test_a_round_from_ones_own_pack_plays_each_of_its_pictures_once(room):
    cards = DECK.puzzles[:3]
    name = Shelf(packs_folder()).create(Pack("Class 4", cards)).name
    room.enter_names("Ann", "Bo")
    room.lobby.plan.change(game="quiz", packs=(name,), just_mine=True)
    room.click("Start")
    assert sorted(play_through(room)) == sorted(card.answer for card in cards)


def test_a_round_is_the_cards_that_were_ticked_in_any_packs_in_that_order(room):
    mine, deck = DECK.puzzles[-2:], DECK.puzzles
    Shelf(packs_folder()).create(Pack("Class 4", mine))
    room.enter_names("Ann", "Bo")
    room.click("Picture Quiz", "Cards", "Class 4", "Pick single cards")
    browser = room.sheet.browser
    assert browser.face_down
    assert "Switch off Hide answers" in room.words
    browser.set_ticks([deck[5].id, deck[0].id, deck[2].id])
    room.click("Class 4")
    browser.set_ticks([mine[1].id])
    room.click(DECK.name)
    browser.set_ticks([deck[5].id, deck[2].id, deck[1].id])
    room.click("Done")
    room.relaunch()
    room.click("Cards: 4 picked", "Done", "Start")
    assert play_through(room) == [card.answer for card in (deck[5], deck[2], mine[1], deck[1])]
    room.click("Lobby", "Catch Phrase", "Start")
    assert (room.model.match.settings.picked, room.model.match.settings.own_cards) == ((), 0)


@pytest.mark.parametrize(
    ("changes", "shown"),
    [
        ({}, ["Length", "Show pictures", "British sayings"]),
        ({"picked": (("builtin", DECK.puzzles[0].id),)}, ["Show pictures"]),
        ({"drawn_by": "blip"}, ["Length", "Show pictures"]),
        ({"drawn_by": "volunteer", "picked": (("builtin", DECK.puzzles[0].id),)}, ["Length"]),
    ],
)
def test_options_that_would_do_nothing_are_left_out(room, changes, shown):
    room.lobby.plan.change(game="quiz", **changes)
    room.click("Options")
    assert [name for name in ("Length", "Show pictures", "British sayings") if name in room.words] == shown


def test_words_are_picked_for_volunteers_to_draw(room):
    room.enter_names("Ann", "Bo")
    room.lobby.plan.change(game="quiz", drawn_by="volunteer", picked=(("builtin", DECK.puzzles[0].id),))
    room.click("Cards", "Pick single cards")
    assert (room.sheet.browser.shows_words, room.sheet.browser.ticks) == (True, {})
    words = DECK.every_word[3], DECK.every_word[0]
    room.sheet.browser.set_ticks([card_key(word) for word in words])
    room.click("Done", "Start")
    assert play_through(room) == [word.word for word in words]


@pytest.mark.parametrize(
    ("totals", "podium"),
    [
        ((9, 8, 7, 6, 5, 4), [1, 2, 3, 4, 5]),
        ((9, 8, 7, 6, 5, 5), [1, 2, 3, 4, 5, 5]),
        ((9, 8, 7), [1, 2, 3]),
        ((), [1] * 8),
    ],
)
def test_players_who_are_level_are_on_the_podium_together_or_not_at_all(room, totals, podium):
    begin(room, [f"Team {number}" for number in range(12)])
    do(room, *(Correct(id, total) for id, total in enumerate(totals, 1)), EndMatch())
    assert [place for place, _ in room.stage.scene.places] == podium


def test_the_quizmaster_is_told_how_many_have_answered(room):
    begin(room, quizmaster=True)
    room.model.set_private(True)
    notes = []
    room.model.desk_changed.connect(lambda view: notes.append(view.note))
    send(room, 2)
    until(lambda: notes)
    assert notes == ["1 of 3 have answered"]


def test_undo_names_no_amount_when_a_whole_class_was_paid(room):
    begin(room)
    for player in (1, 2, 3):
        send(room, player)
    room.wait(5000)
    assert phase(room) is Revealed
    assert "+" not in next(offer.label for offer in room.desk.offers if offer.command == "undo")


def test_no_child_is_called_a_pig_or_a_whale():
    seated = []
    for _ in range(100):
        seated.append(newcomer(animal_name(seated), seated))
    names = {player.name for player in seated}
    assert len(names) == 100
    assert not [name for name in names if re.search(r"\b(Pig|Whale)\b", name)]
