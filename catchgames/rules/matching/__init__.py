"""Decide whether a typed guess means the answer.

`letters` drops case, accents and punctuation, and `readings` turns what is left into spoken words.
`answers` lines those up with the answer's, asking `forms` whether two are the same word and `mistakes`
whether one is a slip for the other, which depends on whether `dictionary` knows it as a word of its own.
"""

from catchgames.rules.matching.answers import Grade, close_enough, grade
from catchgames.rules.matching.letters import plain

__all__ = ["Grade", "close_enough", "grade", "plain"]
