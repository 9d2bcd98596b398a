"""Why a record is refused, and where."""

from kalooki.cards import Refusal

_MESSAGES = {
    "not-a-record": (
        "this is no Kalooki record: it must start with 'Kalooki record, format 1'",
        "to nie jest zapis Kalooki: musi się zaczynać od 'Kalooki record, format 1'",
    ),
    "newer-format": (
        "the record has format {format}, which this version cannot read; upgrade kalooki",
        "zapis ma format {format}, którego ta wersja nie czyta; zaktualizuj kalooki",
    ),
    "cut-short": (
        "the record is cut short: a line like '{expected}' should follow",
        "zapis jest urwany: dalej powinien być wiersz w rodzaju '{expected}'",
    ),
    "bad-line": (
        "expected a line like '{expected}', found '{found}'",
        "oczekiwano wiersza w rodzaju '{expected}', a jest '{found}'",
    ),
    "extra-line": (
        "nothing may follow the checksum, but found '{found}'",
        "po sumie kontrolnej nie może być nic, a jest '{found}'",
    ),
    "refused": ("{refusal}", "{refusal}"),
    "wrong-commitment": (
        "the secret does not match the commitment published before the deal",
        "sekret nie pasuje do skrótu ogłoszonego przed rozdaniem",
    ),
    "wrong-pack-size": (
        "{found} cards are listed, but the pack holds {expected}",
        "liczba wypisanych kart to {found}, a w talii jest ich {expected}",
    ),
    "wrong-cards": (
        "the cards do not follow from the secret and the cuts, or the seed: "
        "card {place} should be {expected}, not {found}",
        "karty nie wynikają z sekretu i przełożeń ani z ziarna: "
        "karta nr {place} to powinna być {expected}, a nie {found}",
    ),
    "wrong-first": (
        "seat {expected} should start this deal, not seat {found}",
        "to rozdanie powinno zacząć miejsce {expected}, a nie {found}",
    ),
    "wrong-seats": (
        "the seats that start or are knocked out do not fit the table and its scores",
        "miejsce zaczynające lub miejsca wyeliminowane nie pasują do stołu i wyników",
    ),
    "match-over": ("the match was over before this deal", "mecz skończył się przed tym rozdaniem"),
    "deal-over": ("the deal was over before this turn", "rozdanie skończyło się przed tą turą"),
    "unfinished": (
        "the turns stop before the deal is over",
        "tury kończą się przed końcem rozdania",
    ),
    "wrong-result": (
        "the turns give '{expected}', but the record says '{found}'",
        "z tur wynika '{expected}', a w zapisie jest '{found}'",
    ),
    "wrong-checksum": (
        "the checksum does not match: something in the record was changed",
        "suma kontrolna się nie zgadza: coś w zapisie zmieniono",
    ),
}
_PLACES = {"en": ("line", "deal", "turn"), "pl": ("wiersz", "rozdanie", "tura")}


class RecordError(ValueError):
    """A record that is damaged or untrue. `line`, `deal` and `turn` count from 1."""

    def __init__(
        self,
        code: str,
        line: int | None = None,
        deal: int | None = None,
        turn: int | None = None,
        **data: object,
    ) -> None:
        super().__init__(code)
        self.code, self.line, self.deal, self.turn, self.data = code, line, deal, turn, data

    def message(self, lang: str = "en") -> str:
        lang = "pl" if lang == "pl" else "en"
        data = {
            name: value.message(lang) if isinstance(value, Refusal) else value
            for name, value in self.data.items()
        }
        cause = _MESSAGES[self.code][lang == "pl"].format(**data)
        numbers = zip(_PLACES[lang], (self.line, self.deal, self.turn), strict=True)
        place = ", ".join(f"{word} {number}" for word, number in numbers if number is not None)
        return f"{place}: {cause}" if place else cause

    def __str__(self) -> str:
        return self.message()
