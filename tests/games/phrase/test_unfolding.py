"""Pictures unfold by the time for which their card has been played."""

import pytest
from msgspec.structs import replace

from catchgames.cards.pack import Pack, builtin_folder, load_pack
from catchgames.cards.scene import Item
from catchgames.games.phrase.rules.moves import Pass, Pay
from catchgames.play import supply
from catchgames.rules.moves import Buzz
from tests.play.conftest import open_database, small_deck, start
from tests.play.evening import DECK
from tests.rules.table import BO, WRONG
from tests.ui.conftest import room
from tests.ui.hands import on_screen

__all__ = ["open_database", "room", "small_deck", "start"]


def test_a_buzz_a_pause_an_undo_and_a_resume_hold_it_and_a_pass_goes_on_from_there(start):
    evening = start()
    evening.show_card()
    evening.wait(2000)
    evening.do(Buzz(BO))
    evening.wait(9000)
    evening.do(WRONG, Pay(BO))
    assert evening.stage.scene.played is None
    evening.do("undo")
    evening.resume()
    evening.do("pause", Pass())
    evening.wait(500)
    assert evening.stage.scene.played.elapsed_ms == 2500


def test_pictures_can_be_shown_whole(start):
    evening = start(whole_pictures=True)
    evening.show_card()
    assert evening.stage.scene.played is None


@pytest.mark.parametrize(("ms", "differs"), [(3000, False), (9000, True)])
def test_beats_still_to_come_change_no_pixel_on_the_stage(room, monkeypatch, ms, differs):
    def screen_with(shape):
        scene = (Item(shape="star", enter=0.5), Item(shape=shape, enter=6.5, colour="red"))
        cards = tuple(replace(card, scene=scene, kind="regular") for card in DECK.puzzles)
        monkeypatch.setattr(supply, "builtin_pack", lambda: Pack("Stories", cards))
        room.begin(own_cards=1)
        room.show_card()
        room.wait(ms)
        room.window.match.presenter.break_off()  # Each match has its own lines.
        room.window.match.stage_desk.stage.refresh()
        room.wait(0)
        return on_screen(room.window)

    assert (screen_with("oval") != screen_with("triangle")) == differs


@pytest.mark.parametrize(
    ("hardest", "levels"), [(1, [{1}] * 3), (3, [{1}, {1, 2}, {2, 3}]), (4, [{2, 3}] * 3)]
)
def test_the_lobbys_level_chooses_the_cards_and_mixed_gets_harder(start, monkeypatch, hardest, levels):
    deck = load_pack(builtin_folder())
    monkeypatch.setattr(supply, "builtin_pack", lambda: deck)
    difficulty, evening = {card.answer: card.difficulty for card in deck.puzzles}, start(hardest=hardest)
    dealt = []
    for number in range(9):
        evening.go_to_round(1 if number < 6 else 2)
        evening.show_card()
        dealt.append(difficulty[evening.answer])
        evening.miss()
    assert all(
        set(part) <= level for part, level in zip((dealt[:2], dealt[2:6], dealt[6:]), levels, strict=True)
    )
