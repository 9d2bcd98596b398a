"""What players call cards, in English and Polish, in lower case and without diacritics."""

from collections.abc import Iterable, Mapping
from typing import TypeVar

T = TypeVar("T")


def meanings(words: Mapping[T, str]) -> dict[str, T]:
    """Invert a table of meanings and their space-separated words."""
    return {word: meaning for meaning, listed in words.items() for word in listed.split()}


def any_of(words: Iterable[str]) -> str:
    """A regular expression that matches any of these words, trying the longest first."""
    return f"(?:{'|'.join(sorted(words, key=len, reverse=True))})"


# These may be written with no space between them, as in `damakier5h`.
RANKS = meanings(
    {
        2: "2 two deuce dwa dwojka dwojke",
        3: "3 three trzy trojka trojke",
        4: "4 four cztery czworka czworke",
        5: "5 five piec piatka piatke",
        6: "6 six szesc szostka szostke",
        7: "7 seven siedem siodemka siodemke",
        8: "8 eight osiem osemka osemke",
        9: "9 nine dziewiec dziewiatka dziewiatke",
        10: "10 t ten dziesiec dziesiatka dziesiatke",
        11: "j w jack knave walet waleta",
        12: "q d queen dama dame",
        13: "k king krol krola",
        14: "a ace as asa",
    }
)
SUIT_NAMES = meanings(
    {
        "c": "club clubs trefl trefle",
        "d": "diamond diamonds karo",
        "h": "heart hearts kier kiery",
        "s": "spade spades pik piki",
    }
)
JOKERS = ("joker", "jokera", "dzoker", "dzokera", "jk")

# The words added below are read only as whole words. Otherwise `queens` would be `queen` and `s`.
ALL_RANKS = RANKS | meanings(
    {10: "dycha dyche", 11: "jopek jopka walecik", 12: "damka damke krolowa"}
)
PLURAL_RANKS = meanings(
    {
        2: "twos deuces dwojki",
        3: "threes trojki",
        4: "fours czworki",
        5: "fives piatki",
        6: "sixes szostki",
        7: "sevens siodemki",
        8: "eights osemki",
        9: "nines dziewiatki",
        10: "tens dziesiatki dychy",
        11: "jacks knaves walety jopki",
        12: "queens damy damki",
        13: "kings krole",
        14: "aces asy",
    }
)
# The suits as they follow the Polish `w` ("in"), which is then not a jack: `5 6 7 w pikach`.
SUITS_AFTER_W = meanings(
    {"c": "treflach treflu", "d": "karach karze", "h": "kierach kierze", "s": "pikach piku"}
)
_ADJECTIVES = {"c": "treflow", "d": "karow", "h": "kierow", "s": "pikow"}
ALL_SUIT_NAMES = (
    SUIT_NAMES
    | SUITS_AFTER_W
    | {stem + end: suit for suit, stem in _ADJECTIVES.items() for end in ("", "a", "e", "y", "ego")}
    | meanings(
        {
            "c": "trefla trefli zoladz zoledzie zoledzia koniczyna koniczynka krzyz",
            "d": "kara dzwonek dzwonki dzwonka",
            "h": "kiera serce serca serduszko czerwien czerwo",
            "s": "pika wino wina",
        }
    )
)
ALL_JOKERS = (*JOKERS, "jokerem", "dzokerem", "jkr", "wild")
PLURAL_JOKERS = ("jokers", "jokery", "dzokery", "jokerami", "dzokerami")
COUNTS = meanings({2: "2 two dwa dwie dwoma", 3: "3 three trzy trzema", 4: "4 four cztery"})
STANDS_FOR = ("=", "for", "jako", "za")
UP_TO = ("to", "through", "thru", "do")
FILLERS = (
    "and", "the", "an", "of", "in", "from", "with", "plus", "run", "set",
    "i", "oraz", "od", "z", "sekwens", "komplet",
)  # fmt: skip
