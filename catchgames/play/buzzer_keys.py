"""Each seat's own key, for buzzing or finishing."""

BUZZER_KEYS = "QMZOVUEL"
"""Spread over the keyboard, and clear of the host's keys."""


def buzzer_key(seat_number: int) -> str:
    return BUZZER_KEYS[seat_number - 1 : seat_number]
