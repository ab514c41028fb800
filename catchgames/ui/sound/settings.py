"""Sound and motion, which can be changed in the lobby or in mid-match."""

from PySide6.QtWidgets import QGridLayout

from catchgames.storage.preferences import load_preferences, update_preferences
from catchgames.translation import tr
from catchgames.ui.kit.choosers import Chooser, Stepper, add_row
from catchgames.ui.sound.effects import Sounds


def add_sound_and_motion_rows(rows: QGridLayout, sounds: Sounds) -> None:
    preferences = load_preferences()

    def set_volume(percent: int) -> None:
        update_preferences(volume=percent / 100)
        sounds.play("cover")

    sound = Chooser({False: tr("On"), True: tr("Muted")}, preferences.muted)
    sound.chosen.connect(lambda muted: update_preferences(muted=muted))
    volume = Stepper(tr("Volume"), range(10, 101, 10), round(preferences.volume * 100), "{}%".format)
    volume.chosen.connect(set_volume)
    motion = Chooser({False: tr("Full"), True: tr("Reduced")}, preferences.reduced_motion)
    motion.chosen.connect(lambda reduced: update_preferences(reduced_motion=reduced))
    for name, control in ((tr("Sound"), sound), (tr("Volume"), volume), (tr("Motion"), motion)):
        add_row(rows, name, control)
