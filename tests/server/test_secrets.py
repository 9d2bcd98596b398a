"""Two tables whose packs differ only in cards that one observer never sees must look the same."""

import json
import random
from contextlib import ExitStack

import pytest

from kalooki import Deal, choose_move
from kalooki.shuffle import seed_key, shuffled_pack
from kalooki.store.entries import Entries
from tests.support.server.servers import Seat, hear

MOVES = 24
PROBES = ["draw; discard Kc", "discard Joker", "take; discard 2c", "meld Qc Qd Qh; discard 2c"]


def twin_packs(observer):
    """Seats other than the observer throw only what they draw, so their hands stay hidden."""
    pack = list(shuffled_pack(seed_key(3), 2))
    hidden = [*range(13 if observer == 0 else 0, 26), *range(27 + MOVES, len(pack))]
    twin, cards = list(pack), [pack[place] for place in hidden]
    random.Random(1).shuffle(cards)
    for place, card in zip(hidden, cards, strict=True):
        twin[place] = card
    return pack, twin


def everything_seen(server, pack, observer):
    people = server.start("human", pack=pack)
    people[0].ask("allow_hints", seat=0, allowed=True)
    eye = Seat(server, people[0].table, people[0].token if observer == 0 else None)
    deal, seen = Deal.from_pack(pack, key=b"", players=2, first=0), []
    with ExitStack() as stack:
        socket = stack.enter_context(eye.socket())
        for number in range(MOVES):
            seen.append(
                hear(socket, lambda message, n=number: message["state"]["next_move"] == n)["state"]
            )
            seen += [eye.state(), eye.page()["state"], eye.get("/record").text]
            requests = ("hint", "risks", "replay")
            seen += [eye.ask(name, deal=1).json() for name in requests]
            seen += [eye.post("moves", number=number, move=move).json() for move in PROBES]
            seen += [draft_for(server, eye.state()["view"], [step]) for step in ("draw", "take")]
            view = deal.view(deal.to_move)
            if deal.to_move == observer:
                move = choose_move(view)
            else:
                move = "draw" if deal.phase == "draw" else f"discard {pack[105 - len(deal.stock)]}"
            deal = deal.play(move)
            answer = people[view.seat].move(move)
            seen.append(answer if view.seat == observer else None)
    assert eye.state()["status"] == "playing"
    text = json.dumps(seen, indent=0)
    assert all(person.token not in text for person in people)
    return text.replace(eye.table, "TABLE").replace(eye.state()["commitment"], "COMMITMENT")


def draft_for(server, view, steps):
    body = {key: view[key] for key in ("hand", "rules")} | {
        "melds": view["table"],
        "top": view["discards"][-1],
    }
    body |= {
        "opened": False,
        "drawn": False,
        "steps": steps,
        "cards": [],
        "put": False,
        "onto": None,
    }
    return server.ask("draft", **body).json()


@pytest.mark.parametrize("observer", [0, None], ids=["seat", "spectator"])
def test_no_reply_or_message_depends_on_unseen_cards(server, observer):
    one, other = (everything_seen(server, pack, observer) for pack in twin_packs(observer))
    assert one.splitlines() == other.splitlines()


def test_the_comparison_notices_a_card_that_is_seen(server):
    one, other = (everything_seen(server, pack, 0) for pack in twin_packs(None))
    assert one != other


def test_tokens_are_stored_hashed(server):
    people = server.start("human")
    stored = json.dumps(Entries(server.store.database).read(people[0].table))
    assert all(len(person.token) >= 32 and person.token not in stored for person in people)
