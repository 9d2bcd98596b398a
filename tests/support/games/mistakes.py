"""Finished deals with mistakes that any judge marks: a joker thrown away, and wins passed up."""

from tests.support.games.deals import prepared_pack

ALL_FOUR = "meld Kc-Kd-Kh-Ks; meld 2c-3c-4c; meld 6h-7h-8h; meld 9s-10s-Js"


def blundered_deal(site, **terms):
    """Seat 0 throws a joker in turn 1, could go out in turns 5 and 7, and does in turn 9."""
    hand = "Kc Kd Kh Ks 2c 3c 4c 6h 7h 9s 10s Qd Joker"
    pack = prepared_pack([hand, ""], "Ad", "5d 2s 8h 3d Js 4s 2d 9d 3h")
    me, friend = site.start("human", pack=pack, **terms)
    for card in ("Joker", "Qd", "5d", "2d"):
        me.move("draw", f"discard {card}")
        friend.pass_turn()
    me.move("draw", f"{ALL_FOUR}; discard 3h")
    me.friend = friend
    return me


def crowded_deal(site):
    """Five long names and 16 melds. In turn 5 seat 0 makes eight plays, and a ninth would win."""
    melds = [
        ["Kc Kd Kh", "Qc Qd Joker=Q", "2c 3c 4c", "6h 7h 8h"],
        ["Ac Ad As", "9s 10s Js", "5c 5d 5h", "2d 3d 4d"],
        ["10c 10d 10h", "Jh Joker=Qh Kh", "4s 5s 6s", "7c 7d 7s"],
        ["Jc Jd Js", "9c 9d 9s", "3d 3h 3s", "6c 6d 6s"],
    ]
    hands = [" ".join(laid).replace("=Qh", "").replace("=Q", "") for laid in melds]
    mine = "Qs Ks As 8c 8d 8s 9h 10h 5c Ks Ah 7h 5s"
    me = site.create(*["human"] * 4, name="W" * 24)
    friends = [site.join(me.table, f"{letter * 23}.") for letter in "MŻOĄ"]
    site.packs[me.table] = [(prepared_pack([mine, *hands], "2s", "2h 4h 4d 2s 2h 4h 4c"), 1)]
    for person in (me, *friends):
        person.post("ready", cut="cut")
    for friend, laid, thrown in zip(friends, melds, ["2h", "4h", "4d", "2s"], strict=True):
        friend.move("draw", "; ".join([*(f"meld {meld}" for meld in laid), f"discard {thrown}"]))
    adds = "add 9h to 4; add 10h to 4; add 5c to 3; add Ks to 1; add Ah to 5; add 7h to 12"
    me.move("draw", f"meld Qs-Ks-As; meld 8c-8d-8s; {adds}; discard 2h")
    for friend in friends:
        friend.pass_turn()
    me.move("draw")
    me.move(f"add 5s to 7; discard {me.page()['state']['drawn']}")
    return me
