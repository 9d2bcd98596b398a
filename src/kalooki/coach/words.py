"""The coach's sentences, in English and Polish."""

# fmt: off
WORDS = {
    "nudge-draw": ("The stock is your better chance.", "Więcej obiecuje karta z talii."),
    "nudge-out": ("You can go out this turn.", "W tej turze możesz wyjść."),
    "nudge-take": ("Look at the discard.", "Spójrz na kartę na stosie."),
    "nudge-open": ("You can open this turn.", "W tej turze możesz się wyłożyć."),
    "nudge-swap": ("You can reclaim a joker.", "Możesz odzyskać jokera."),
    "nudge-meld": ("You have a meld to lay.", "Masz układ do wyłożenia."),
    "nudge-add": ("A card of yours fits the table.", "Masz kartę, którą można dołożyć."),
    "nudge-hold": ("You could lay cards down, but it pays to wait.",
                   "Możesz wyłożyć karty, ale opłaca się poczekać."),
    "nudge-discard": ("Nothing to lay. Look for the card that helps you least.",
                      "Nie ma czego wyłożyć. Poszukaj karty, która najmniej ci pomaga."),
    "draw-better": ("You could take {card}, but an unseen card promises more.",
                    "Możesz wziąć {card}, ale nieznana karta obiecuje więcej."),
    "cannot-take": ("You cannot take {card}: you would have no new meld that allows it.",
                    "Nie możesz wziąć {card}: brakuje nowego układu, który by na to pozwolił."),
    "cannot-open": ("You cannot take {card}: it gives you no opening of {needed}.",
                    "Nie możesz wziąć {card}: nie da ci wyłożenia za {needed}."),
    "out": ("This turn empties your hand and wins the deal.",
            "Ta tura opróżnia rękę i wygrywa rozdanie."),
    "kalooki": ("This is a Kalooki: you win, and each other player gets {points} more.",
                "To wyjście Kalooki: wygrywasz, a każdy z rywali dostaje jeszcze {points}."),
    "opens": ("These melds make {points}, and opening needs {needed}.",
              "Te układy dają {points}, a na pierwsze wyłożenie trzeba {needed}."),
    "hold-for-kalooki": (
        "Melds kept in hand give nobody a place to add, and keep the chance of a Kalooki"
        " ({points}). The shortest other hand: {fewest}.",
        "Do układów w ręce nikt nie dołoży, a zostaje szansa na Kalooki ({points})."
        " Najmniej kart u rywala: {fewest}."),
    "hold": ("Keeping some cards back leaves you more ways to go out, and others fewer places"
             " to add. The shortest other hand: {fewest}.",
             "Zatrzymane karty dają ci więcej sposobów na wyjście, a rywalom mniej miejsc do"
             " dokładania. Najmniej kart u rywala: {fewest}."),
    "too-few": ("With fewer than three cards you can lay no meld: you go out by adding.",
                "Mając mniej niż trzy karty, nie wyłożysz układu: wyjdziesz tylko dokładając."),
    "outs": ("{cards} would complete a meld. Copies still live: {count}.",
             "Do układu brakuje jednej z kart: {cards}. W grze zostało ich {count}."),
    "discard-safe": ("{card} fits nothing on the table, so the next player cannot add it.",
                     "{card} nie pasuje do niczego na stole, więc następny gracz jej nie dołoży."),
    "discard-fits": ("{card} fits {meld}: the next player could use it if they may take it.",
                     "{card} pasuje do {meld}: przyda się rywalowi, jeśli zdoła ją wziąć."),
    "discard-joker": ("The joker goes because it would cost too much in hand.",
                      "Joker odchodzi, bo w ręce kosztowałby za dużo."),
    "at-risk": ("At risk if someone goes out now: {points}.",
                "Jeśli ktoś teraz wyjdzie, grozi ci: {points}."),
}
# fmt: on
