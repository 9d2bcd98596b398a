"""Every refusal's words: by code and reason, the rule's number, the English and the Polish."""

# fmt: off
MESSAGES: dict[str, dict[str, tuple[int | None, str, str]]] = {
    "bad-notation": {
        "card": (None, "cannot read '{text}' as a card; write cards like Qh, 10s or Joker",
                 "nie rozumiem '{text}' jako karty; pisz na przykład Qh, 10s, dama kier, Joker"),
        "no-cards": (None, "no card is named", "nie podano żadnej karty"),
        "one-card": (None, "'{text}' should be one card", "'{text}' powinno być jedną kartą"),
        "step": (None, "cannot read '{text}'; a step is draw, take, meld, add, swap or discard",
                 "nie rozumiem '{text}'; krok to dobierz, weź, wyłóż, dołóż, wymień albo odrzuć"),
        "number": (None, "'{text}' names no meld; write it like 'add 8h to 2' or 'swap 6h in 1'",
                   "w '{text}' brak numeru układu; pisz 'dołóż 8h do 2' albo 'wymień 6h w 1'"),
        "too-long": (None, "the text is longer than 4 KB", "tekst jest dłuższy niż 4 KB"),
        "not-text": (None, "cards and turns must be text", "karty i tury muszą być tekstem"),
        "not-json": (None, "the line is no JSON object", "wiersz nie jest obiektem JSON"),
    },
    "ambiguous": {
        "suit": (None, "'{text}' may be kier or karo: write {readings}",
                 "'{text}' to może być kier albo karo: napisz {readings}"),
        "joker": (6, "say what the joker stands for: {readings}",
                  "wskaż, jaką kartę zastępuje joker: {readings}"),
    },
    "bad-position": {
        "shape": (None, "'{field}' is missing or of the wrong kind",
                  "brakuje pola '{field}' albo ma ono zły typ"),
        "unreadable": (None, "in '{field}': {cause}", "w polu '{field}': {cause}"),
        "hand-size": (1, "a hand holds 1 to 13 cards before its turn, not {count}",
                      "przed turą w ręce jest od 1 do 13 kart, a nie {count}"),
        "copies": (1, "{card} appears {count} times, but the pack holds {most}",
                   "{card} występuje {count} razy, a w talii jest ich {most}"),
        "pack": (1, "these cards are not one whole pack of {count}",
                 "te karty nie tworzą pełnej talii ({count})"),
        "players": (1, "a deal has 2 to 4 players, and one of them starts",
                    "w rozdaniu gra od 2 do 4 osób i jedna z nich zaczyna"),
        "seat": (None, "there is no seat {text}", "nie ma miejsca {text}"),
    },
    "bad-rules": {
        "shape": (None, "house rules must be an object of options",
                  "zasady domowe muszą być obiektem z opcjami"),
        "unknown": (None, "there is no house rule '{option}'; there are {known}",
                    "nie ma zasady domowej '{option}'; są: {known}"),
        "value": (None, "{option} cannot be {text}; it takes {allowed}",
                  "{option} nie może wynosić {text}; dozwolone: {allowed}"),
        "match": (17, "a match has either 1 to 100 deals or a limit above 0, not both",
                  "mecz ma albo od 1 do 100 rozdań, albo limit większy od 0"),
    },
    "not-your-turn": {
        "": (7, "it is not your turn", "to nie twoja tura"),
        "over": (14, "the deal is over", "rozdanie się skończyło"),
    },
    "out-of-order": {
        "start": (7, "first draw from the stock or take the discard",
                  "najpierw dobierz z talii albo weź ze stosu"),
        "again": (7, "you already have this turn's card", "w tej turze masz już dobraną kartę"),
        "draw-alone": (7, "draw by itself, see the card, then play the rest of the turn",
                       "najpierw samo dobranie, a resztę tury zagraj po obejrzeniu karty"),
        "end": (7, "a turn ends with a discard", "turę kończy odrzucenie karty"),
        "after": (7, "nothing may follow the discard", "po odrzuceniu karty tura się kończy"),
    },
    "card-not-held": {
        "": (None, "you do not hold {card}", "nie masz w ręce karty {card}"),
        "more": (None, "you hold too few of {card}", "masz w ręce za mało kart {card}"),
    },
    "not-a-meld": {
        "short": (4, "{cards} is too short: a meld needs three cards",
                  "{cards} to za mało: układ ma co najmniej trzy karty"),
        "jokers": (6, "a meld needs a card that is no joker",
                   "układ musi mieć kartę, która nie jest jokerem"),
        "long-set": (4, "{cards} is too long: a set has at most four cards",
                     "{cards} to za dużo: komplet ma najwyżej cztery karty"),
        "suits": (4, "{cards} repeats a suit: in a set all suits differ",
                  "w {cards} powtarza się kolor: w komplecie każdy jest inny"),
        "mixed": (5, "{cards} is neither of one rank nor of one suit",
                  "{cards} to ani karty jednej wartości, ani jednego koloru"),
        "low-ace": (5, "{cards} is no run: the ace is high only, after the king",
                    "{cards} to nie sekwens: as stoi tylko po królu"),
        "gap": (5, "{cards} is no run: the cards must follow one another",
                "{cards} to nie sekwens: karty muszą iść po kolei"),
    },
    "no-such-meld": {
        "": (8, "there is no meld {number}; melds on the table: {count}",
             "nie ma układu {number}; układów na stole: {count}"),
    },
    "not-opened": {
        "": (9, "open before you add or swap: you have laid {points}, and opening needs {needed}",
             "dokładać i wymieniać można po pierwszym wyłożeniu: masz {points}, a trzeba {needed}"),
    },
    "does-not-fit": {
        "": (8, "{cards} does not fit {meld}", "{cards} nie pasuje do {meld}"),
        "full": (4, "{cards} does not fit {meld}: the set is full",
                 "{cards} nie pasuje do {meld}: komplet jest pełny"),
        "no-joker": (11, "{meld} holds no joker", "w {meld} nie ma jokera"),
        "swap": (11, "{cards} frees no joker from {meld}: that takes {wanted}",
                 "{cards} nie odzyska jokera z {meld}: do tego trzeba {wanted}"),
    },
    "joker-locked": {
        "full": (12, "{meld} is full, so its joker is locked for good",
                 "komplet {meld} jest pełny, więc joker zostaje w nim na stałe"),
        "": (12, "the joker in {meld} is freed only by two cards at once, from {missing}",
             "jokera z {meld} odzyskasz tylko za dwie karty naraz, spośród {missing}"),
    },
    "nothing-to-discard": {
        "": (7, "you must keep a card to discard", "musisz zostawić sobie kartę do odrzucenia"),
    },
    "opening-too-low": {
        "": (9, "these melds make {points}; opening needs {needed}",
             "te układy dają {points}, a na pierwsze wyłożenie trzeba {needed}"),
    },
    "take-needs-meld": {
        "": (10, "you took {card}, so you must lay a new meld this turn",
             "po wzięciu {card} ze stosu musisz w tej turze wyłożyć nowy układ"),
        "too-few": (10, "with one or two cards you can never take the discard: a take needs a new"
                    " meld of three, and a card to discard",
                    "mając jedną lub dwie karty, nie można brać ze stosu: trzeba wtedy wyłożyć trzy"
                    " karty i jeszcze jedną odrzucić"),
        "use-card": (10, "you took {card}, so you must lay a new meld that holds it",
                     "po wzięciu {card} ze stosu musisz wyłożyć nowy układ z tą kartą"),
    },
    "joker-unused": {
        "": (13, "a reclaimed joker must go back on the table this turn",
             "odzyskany joker musi w tej turze wrócić na stół"),
    },
}
# fmt: on


def polish_plural(count: int, one: str, few: str, many: str) -> str:
    if count == 1:
        return one
    return few if count % 10 in (2, 3, 4) and count % 100 not in (12, 13, 14) else many


def points_in(count: int, polish: bool) -> str:
    if polish:
        return f"{count} {polish_plural(count, 'punkt', 'punkty', 'punktów')}"
    return f"{count} point{'s' * (count != 1)}"
