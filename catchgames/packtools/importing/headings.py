"""What people write above their columns and between their words, in several languages."""

import re
from functools import lru_cache

from catchgames.rules.matching import plain

# Under each kind of heading, the earlier name wins when a table has two.
_NAMES = {
    "word": "word words spelling spellings spellingword spellingwords wordlist keyword keywords "
    "phrase phrases vocabulary vocab wort worter vokabel vokabeln wortschatz mot mots vocabulaire "
    "palabra palabras vocabulario parola parole palavra palavras woord woorden ord slowo slowa slowko slowka "
    "slovo slovicka kelime kelimeler sana gair geiriau woordenlijst wortliste "
    "слово слова λεξη λεξεισ 単語 たんご ことば 词语 单词 單字 단어 كلمة الكلمة מילה",
    "term": "term terms idiom idioms saying sayings begriff terme termino front prompt label caption title "
    "text item name",
    "language": "english french german spanish italian portuguese dutch polish russian welsh irish latin "
    "greek turkish arabic chinese mandarin japanese korean swedish francais anglais allemand espagnol "
    "deutsch englisch franzosisch spanisch latein espanol ingles frances italiano inglese portugues "
    "nederlands engels polski angielski cymraeg русскии англиискии 日本語 英語 中文",
    "answer": "answer solution correctanswer catchphrase answers antwort losung reponse respuesta risposta "
    "resposta antwoord odpowiedz ответ",
    "easy": "easy easyword easywords easier leicht einfach facile facil",
    "hard": "hard hardword hardwords harder difficult challenge challengewords schwer difficile dificil",
    "level": "level difficulty difficultylevel schwierigkeit stufe niveau difficulte nivel dificultad "
    "livello poziom seviye уровень",
    "meaning": "meaning meanings definition definitions translation translations explanation whatitmeans why "
    "description back bedeutung ubersetzung erklarung traduction sens signification significado traduccion "
    "definicion significato traduzione traducao betekenis vertaling znaczenie tlumaczenie anlam перевод "
    "значение 意味 意思 뜻",
    "picture": "picture image file filename photo pic img imagefile picturefile imagename picturename "
    "imagefilename imagepath path filepath photofile pictures images photos files src imageurl url emoji "
    "prop icon bild datei foto fichier imagen archivo immagine afbeelding",
    "accept": "accept accepted alsoaccept alsoright variants variant alternatives alternative alternates "
    "aliases alternativeanswers alternateanswers acceptedanswers otheranswers synonyms also",
    "hint": "hint clue hints clues tip hinweis indice pista",
    "kind": "kind type cardtype",
    "category": "category theme topic subject round kategorie thema categorie categoria tema",
    "number": "id no nr number num numero nummer question q questionnumber pictureno picturenumber",
    "marks": "score scores mark marks total result results grade points pupil pupils student students child "
    "surname firstname lastname team teams register class noten punkte schuler eleve alumno",
    "other": "note notes comment comments example examples sentence examplesentence gender partofspeech pos "
    "wordclass plural pronunciation tags date week unit look say cover write check",
}
_KINDS = {name: (kind, rank) for kind, names in _NAMES.items() for rank, name in enumerate(names.split())}
_LEVELS = {
    1: "easy e 1 easier simple beginner low leicht einfach facile facil makkelijk latwy kolay легко легкии",
    2: "medium m 2 med normal moderate intermediate mittel moyen moyenne medio media gemiddeld sredni "
    "orta среднии",
    3: "hard h 3 4 5 harder difficult tricky challenge challenging advanced expert high schwer schwierig "
    "difficile dificil moeilijk trudny zor сложно сложныи",
}
_LEVEL_OF = {name: level for level, names in _LEVELS.items() for name in names.split()}
_SERIES = re.compile(
    r"(?:(?:autumn|spring|summer|spelling|word)\s)?"
    r"(?:week|wk|term|unit|lesson|year|grade|list|round|set|group|class|level|stage|chapter|part|test|day|column"
    r"|semaine|leçon|liste|woche|lektion|klasse|semana|unidad|lección|settimana|tydzień|урок)"
    r"\s?(?:\d{1,2}[a-z]?|[A-F]|one|two|three|four|five|six)\b",
    re.IGNORECASE,
)


@lru_cache(maxsize=1024)
def heading_of(cell: str) -> tuple[str, int] | None:
    """Return the kind of heading that a cell would be, and its rank among that kind's names."""
    if _SERIES.match(cell):
        return None
    text = re.sub(r"\(.*\)", "", cell[:60].replace("#", " no"))
    if found := _KINDS.get(plain(text)) or _KINDS.get(plain(re.sub(r" \d$", "", text))):
        return found
    # As in "French word" and "Meaning in English".
    parts = [_KINDS.get(plain(part)) for part in text.split() if part != "in"]
    known = [part for part in parts if part]
    if len(parts) == len(known) == 2 and [kind for kind, _ in known].count("language") == 1:
        return next(part for part in known if part[0] != "language")
    return None


def kind_of(cell: str) -> str:
    return (heading_of(cell) or ("", 0))[0]


@lru_cache(maxsize=1024)
def level_of(text: str) -> int | None:
    """Return 1 for easy, 2 for medium and 3 for hard."""
    return _LEVEL_OF.get(plain(re.sub(r"[.,]0+$| (words|ones|level)\b", "", text[:40].lower())))


def is_label(text: str) -> bool:
    """Return whether text introduces words, as "Week 3" and "Animals:" do, or is a blank to fill in."""
    return text.endswith((":", "：")) or bool(
        _SERIES.match(text) or re.match(r"[^\W_]+:? ?(_{3}|\.{5})", text)
    )
