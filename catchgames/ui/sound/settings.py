"""Sound and motion, which can be changed in the lobby or in mid-match."""

from functools import partial

from PySide6.QtWidgets import QGridLayout

from catchgames.storage.preferences import load_preferences, update_preferences
from catchgames.translation import tr
from catchgames.ui.kit.choosers import Chooser, Stepper, add_row
from catchgames.ui.sound.effects import Sounds


def add_sound_and_motion_rows(rows: QGridLayout, sounds: Sounds) -> None:
    preferences = load_preferences()

    def change(name: str, value: object) -> None:
        update_preferences(**{name: value})
        sounds.follow_preferences()

    def set_volume(percent: int) -> None:
        change("volume", percent / 100)
        sounds.play("cover")

    def add_switch(title: str, name: str, choices: dict[bool, str]) -> None:
        switch = Chooser(choices, getattr(preferences, name))
        switch.chosen.connect(partial(change, name))
        add_row(rows, title, switch)

    add_switch(tr("Sound"), "muted", {False: tr("On"), True: tr("Muted")})
    volume = Stepper(tr("Volume"), range(10, 101, 10), round(preferences.volume * 100), "{}%".format)
    volume.chosen.connect(set_volume)
    add_row(rows, tr("Volume"), volume)
    for title, name in ((tr("Music"), "music"), (tr("Blip's voice"), "voice"), (tr("Effects"), "effects")):
        add_switch(title, name, {True: tr("On"), False: tr("Off")})
    add_switch(tr("Motion"), "reduced_motion", {False: tr("Full"), True: tr("Reduced")})
