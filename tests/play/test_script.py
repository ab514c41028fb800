"""What Blip says, and that none of it depends on a secret."""

import re
from collections import Counter
from itertools import pairwise
from string import Formatter

import pytest
from msgspec.structs import replace

from catchgames.games.phrase.rules.moves import Pass, Pay, Shout, StartStarFinal, StartTieBreak
from catchgames.games.registry import GAMES
from catchgames.play.commentary import Remark, addressed, scorer_remarks
from catchgames.play.script import Script, read_lines
from catchgames.play.so_far import Result, SoFar
from catchgames.play.views import Seat, StageView, TitleScene
from catchgames.rules.moves import Done, EndMatch, Next, Verdict
from tests.rules.table import ANN, BO, CY, SET_UPS

LINES = {name: read_lines(name) for name in ("show", "phrase", "sketch")}
WITH_BLIP = {"alone": (1, {"game": "sketch"}), "team": (2, {"game": "sketch"})}
TABLES = {name: (4, how) for name, how in SET_UPS.items()} | WITH_BLIP


class Listener:
    """Hears every remark, as if there were time for them all."""

    def __init__(self, evening):
        self.script, self.remarks, self.heard = (
            Script(evening.model.game.commentary, evening.database),
            [],
            [],
        )
        evening.model.stage_changed.connect(self.follow)
        self.follow(evening.stage)

    def follow(self, view):
        remarks, self.music = self.script.follow(view)
        self.heard += [(each, self.script.line(each)) for each in remarks if each not in self.remarks]
        self.remarks = remarks

    @property
    def topics(self):
        return [remark.topic for remark in self.remarks]


def test_there_are_plenty_of_short_lines_and_no_two_alike():
    lines = [line for topics in LINES.values() for lines in topics.values() for line in lines]
    assert len(lines) == len(set(lines)) >= 200
    assert max(map(len, lines)) <= 75
    assert not set(LINES["show"]) & {*LINES["phrase"], *LINES["sketch"]}


def test_no_line_comes_again_while_another_fits_nor_twice_running(open_database):
    script, count = Script(GAMES["phrase"].commentary, open_database()), len(LINES["phrase"]["go"])
    said = [script.line(Remark("go")) for _ in range(count * 6)]
    assert all(len(set(said[at : at + count])) == count for at in range(0, len(said), count))
    assert all(one != other for one, other in pairwise(said))


every_table = pytest.mark.parametrize(
    ("table", "opening"),
    [
        *((table, ()) for table in TABLES),
        *(("rotation", (EndMatch(), extra)) for extra in (StartTieBreak(), StartStarFinal(BO))),
    ],
    ids=str,
)


@every_table
def test_every_line_that_random_play_calls_for_can_be_worded(start, table, opening):
    evening = start(TABLES[table][0], **TABLES[table][1])
    evening.do(*opening)
    listener, lines = Listener(evening), LINES["show"] | LINES[evening.model.game.id]
    list(evening.random_play(table, 300))
    assert len({remark.topic for remark, _ in listener.heard}) >= 5
    for remark, _ in listener.heard:
        wanted = {
            field for line in lines[remark.topic] for _, field, _, _ in Formatter().parse(line) if field
        }
        assert wanted <= set(remark.words), remark


@every_table
def test_no_answer_is_said_before_the_stage_has_revealed_it(start, table, opening):
    evening = start(TABLES[table][0], **TABLES[table][1])
    evening.do(*opening)
    listener, revealed, answers = Listener(evening), set(), set()

    def check(view):
        revealed.add(getattr(getattr(view.scene, "reveal", None), "answer", None))
        revealed.add(getattr(view.scene, "solved", None))
        said = " ".join(str(remark.words) for remark in listener.remarks)
        answers.update(re.findall(r"(?:saying|rhyme|riddle|mural|easy|hard) \d+", said))
        assert answers <= revealed

    evening.model.stage_changed.connect(check)
    list(evening.random_play(table, 300))
    assert answers


def test_the_word_for_those_on_paper_is_never_read_and_stop_is_called_at_once(start):
    evening = start(3, game="sketch", paper="all")
    listener, told = Listener(evening), Counter()
    evening.do(evening.desk.offers[0].command)
    for _ in range(60):
        evening.wait(250)
        told[bool(evening.stage.scene.word), *listener.topics] += 1
    assert set(told) == {(False, "look-away"), (True, "look-away"), (False, "look-now")}
    for player in evening.play.drawers:
        if "stop" not in listener.topics:
            evening.do(Done(player))
    assert listener.remarks[0] == Remark("stop", urgent=True)
    assert not any(evening.answer in line for _, line in listener.heard)


def test_the_show_opens_with_names_the_round_and_its_rule(start):
    evening = start(3)
    listener = Listener(evening)
    said = " ".join(line for _, line in listener.heard)
    assert all(words in said for words in ("Ann, Bo and Cy", "Take Turns", evening.stage.scene.rule))
    assert listener.music.name == "theme"


def test_a_long_list_of_names_becomes_everyone():
    seats = [Seat(id, id, "Wilhelmina", 0, "", 0, "") for id in range(4)]
    assert (addressed(seats[:2]), addressed(seats)) == ("Wilhelmina and Wilhelmina", "everyone")


def test_a_steal_and_a_bonus_at_the_first_cover_are_noticed(start):
    evening = start(3)
    listener = Listener(evening)
    evening.do(Next(), Next(), Pass())
    assert listener.topics == ["open-to-all"]
    evening.do(Pay(CY))
    assert listener.topics == ["answer", "steal"]
    evening.do(Next(), Verdict(True))
    assert listener.topics == ["answer", "bonus-first-cover"]
    assert listener.remarks[0].sting == "bonus"


def test_a_win_on_your_own_turn_is_no_steal_and_the_sidekick_keeps_quiet_over_the_picture(start):
    evening = start(3)
    listener = Listener(evening)
    evening.do(Next(), Next())
    assert listener.topics == []
    evening.do(Pay(BO))
    assert listener.topics == ["answer", "won-aside"]


def test_a_tie_break_has_no_prize_and_a_climb_is_followed_to_the_top(start):
    evening = start(3)
    listener = Listener(evening)
    evening.do(EndMatch(), StartTieBreak())
    assert listener.topics[0] == "tie-break"
    evening.do(Next(), Next(), Shout(), Pay(BO))
    assert listener.topics == ["answer", "tie-broken"]
    evening.do(Next(), StartStarFinal(ANN), Next())
    listener.heard.clear()
    evening.do(*[Verdict(True)] * 5)
    topics = [remark.topic for remark, _ in listener.heard]
    assert topics == [*["row-cleared"] * 3, "last-row", "answer", "climbed-all"]


def test_as_host_blip_calls_each_picture(start):
    evening = start(3, hosting="robot")
    listener = Listener(evening)
    evening.do(Next(), Next())
    assert listener.topics == ["go"]


def test_the_next_drawer_is_not_called_during_a_count_in(start):
    evening = start(4, game="sketch")
    listener = Listener(evening)
    evening.do(evening.desk.offers[0].command)
    assert listener.topics == []


def test_a_board_of_one_stroke_is_noticed(start):
    evening = start(3, game="sketch")
    listener = Listener(evening)
    evening.race()
    assert listener.topics == ["one-stroke"]


@pytest.mark.parametrize(
    ("cards", "topic"),
    [
        ("a1 b1", None),
        ("a1 b1 c1", "streak"),
        ("a1 b1 c- d1", None),
        ("a1 b1 c2 c1", "streak"),
        ("a1 b1 c1 b1", None),
        ("a1 b2 c2", "new-leader"),
        ("a1 b1 c2 d2 e2", "comeback"),
        ("a1 b1 c1 d2", "first-score"),
    ],
)
def test_form_follows_what_happened_and_forgets_what_was_undone(cards, topic):
    so_far, won = SoFar(), {}
    for card, winner in cards.split():
        won = {earlier: id for earlier, id in won.items() if earlier < card} | {card: winner}
        seat = Seat(0, 0, "", 0, "", 0, "")
        seats = [replace(seat, id=id, score=[*won.values()].count(str(id))) for id in (1, 2)]
        view = StageView(GAMES["phrase"].settings(), "", "", TitleScene("", "", ""), tuple(seats))
        so_far.watch(view, Result(card, () if winner == "-" else (int(winner),)))
    remarks = scorer_remarks(so_far, seats[int(winner) - 1])
    assert [remark.topic for remark in remarks] == [topic] * bool(topic)
