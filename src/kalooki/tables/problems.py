"""Requests that cannot be met for a reason other than the rules of the game."""

# fmt: off
_PROBLEMS = {
    "bad-request": (422, "the request is not valid: {cause}", "błędne żądanie: {cause}"),
    "bad-name": (422, "a name has 1 to 24 characters, and no control characters",
                 "imię ma od 1 do 24 znaków i nie zawiera znaków sterujących"),
    "bad-cut": (422, "a cut has up to 64 printable characters",
                "przełożenie to najwyżej 64 drukowalne znaki"),
    "bad-seats": (422, "the first seat is the creator's, and must be human",
                  "pierwsze miejsce zajmuje osoba, która zakłada stół"),
    "bad-record": (422, "{english}", "{polish}"),
    "bad-token": (401, "this link or token belongs to no seat at this table",
                  "ten link lub token nie należy do żadnego miejsca przy tym stole"),
    "host-only": (403, "only the host can do that", "może to zrobić tylko gospodarz stołu"),
    "hints-off": (403, "the host has not allowed hints for this seat",
                  "gospodarz nie włączył podpowiedzi dla tego miejsca"),
    "not-found": (404, "there is nothing at this address", "pod tym adresem nic nie ma"),
    "no-such-table": (404, "there is no such table", "nie ma takiego stołu"),
    "no-such-deal": (404, "no such deal has finished", "nie ma takiego zakończonego rozdania"),
    "no-such-seat": (404, "there is no such seat", "nie ma takiego miejsca"),
    "bad-method": (405, "this address does not take that method",
                   "ten adres nie obsługuje tej metody"),
    "full": (409, "every seat is taken", "wszystkie miejsca są zajęte"),
    "stale": (409, "the table has moved on; look at it again",
              "przy stole coś się już zmieniło; spójrz jeszcze raz"),
    "started": (409, "seats cannot change after the first deal",
                "po pierwszym rozdaniu nie można zmieniać miejsc"),
    "connected": (409, "that seat is still connected", "to miejsce jest nadal połączone"),
    "too-soon": (409, "that player has not been waited for long enough",
                 "na tego gracza nie czekano jeszcze dość długo"),
    "unfinished": (409, "the match is not over", "mecz jeszcze się nie skończył"),
    "too-large": (413, "the body is larger than {size} KB", "treść jest większa niż {size} KB"),
    "too-deep": (422, "the body nests more than {depth} levels deep",
                 "treść ma więcej niż {depth} poziomów zagnieżdżenia"),
    "too-slow": (408, "the body did not arrive in time", "treść nie dotarła na czas"),
    "too-many": (429, "too many {kind} from this address; try again in {seconds} s",
                 "za dużo prób z tego adresu; spróbuj za {seconds} s"),
    "busy": (429, "the coach is busy; try again in a moment",
             "trener jest zajęty; spróbuj za chwilę"),
    "unavailable": (503, "the database cannot be reached or written; nothing is lost, so try again",
                    "baza danych jest niedostępna; nic nie przepadło, spróbuj ponownie"),
    "no-page": (503, "the page is not built; install the package again",
                "strona nie jest zbudowana; zainstaluj pakiet ponownie"),
}
# fmt: on


class Problem(Exception):
    def __init__(self, code: str, **data: object) -> None:
        super().__init__(code)
        self.code, self.data, self.status = code, data, _PROBLEMS[code][0]

    def message(self, lang: str = "en") -> str:
        _, english, polish = _PROBLEMS[self.code]
        return (polish if lang == "pl" else english).format(**self.data)
