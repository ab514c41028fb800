"""Decide whether a typed guess means the answer.

`readings` turns each into words, with `numbers` as values. `answers` lines the words up, and `costs` says
how far apart two are: the same but for `forms`, one of the usual `mistakes`, or another `dictionary` word.
"""

from catchgames.rules.matching.answers import Grade, grade
from catchgames.rules.matching.dictionary import load_dictionary
from catchgames.rules.matching.letters import plain

__all__ = ["Grade", "grade", "load_dictionary", "plain"]
