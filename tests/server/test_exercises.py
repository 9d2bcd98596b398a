"""Turns that are tried again, puzzles, and what practice keeps of its deal."""

from kalooki import HouseRules, View, choose_move, legal_moves
from kalooki.cards import move_text, moves_of
from kalooki.coach.choice_puzzles import make_choice_puzzle
from kalooki.coach.puzzles import make_puzzle
from kalooki.notation import parse_move
from kalooki.service.requests.puzzles import Exercise
from kalooki.shuffle import seed_key, shuffled_pack
from tests.support.games.deals import prepared_pack
from tests.support.games.mistakes import ALL_FOUR, blundered_deal
from tests.support.server.api import code_of, shaped
from tests.support.server.past_deals import RECORD, opened, reviewed
from tests.support.server.servers import Seat, finish


def tried(asker, turn, *moves, deal=1):
    return shaped(asker.ask("try_turn", deal=deal, turn=turn, moves=moves).json(), Exercise)


def test_a_turn_is_tried_from_its_seats_view_and_the_table_stays_as_it_was(server):
    me = blundered_deal(server)
    before = me.state()
    start = tried(me, 5)
    state = start["snapshot"]["state"]
    view = state["view"]
    assert (view["seat"], view["phase"], len(view["hand"])) == (0, "play", 14)
    assert view["history"] == before["view"]["history"][:4]
    assert (state["drawn"], state["revealed"], start["verdict"]) == ("Js", None, None)
    assert start["original"]["played"] == {"turn": "draw; discard 5d", "gained": "Js"}

    right = tried(me, 5, f"{ALL_FOUR}; discard 5d")["verdict"]
    assert (right["mistake"], right["cost"], right["played"]["gained"]) == (False, 0, "Js")
    assert tried(me, 5, "discard Kc")["verdict"]["reason"] == "missed-win"
    assert me.state() == before


def test_the_games_move_gets_the_reviews_verdict_and_the_solution_is_right(server):
    table = opened(server, RECORD)
    for turn in reviewed(table, deal=2, seat=1)["turns"]:
        start = tried(table, turn["turn"], deal=2)
        drawn = start["snapshot"]["state"]["view"]["phase"] == "play"
        verdict, solved = (
            tried(table, turn["turn"], *map(move_text, moves_of(parse_move(text))[drawn:]), deal=2)[
                "verdict"
            ]
            for text in (turn["played"], start["solution"]["turn"])
        )
        assert solved["cost"] == 0 or not turn["mistake"]
        if not turn["by"]:
            assert (verdict["cost"], verdict["mistake"]) == (turn["cost"], turn["mistake"])
            assert (verdict["best"]["turn"], verdict["why"]) == (turn["best"], turn["why"])


def test_a_wrong_draw_is_told_at_once_unless_it_can_still_go_out(server):
    hand = "Kc Kd Kh Ks 2c 3c 4c 6h 7h 8h 9s 10s 5d"
    me, friend = server.start("human", pack=prepared_pack([hand, ""], "Js", "2d 3d Js"))
    for seat in (me, friend):
        seat.pass_turn()
    me.move("draw", f"{ALL_FOUR}; discard 5d")
    verdict = tried(me, 1, "draw")["verdict"]
    assert verdict["played"] == {"turn": "draw", "gained": None}
    assert (verdict["reason"], verdict["best"]["gained"]) == ("missed-win", "Js")
    drawn = tried(blundered_deal(server), 7, "draw")
    assert (drawn["verdict"], drawn["snapshot"]["state"]["drawn"]) == (None, "2d")


def test_what_cannot_be_tried_is_refused(server):
    me = blundered_deal(server, deals=2)
    for seat in (me, me.friend):
        assert seat.post("ready", cut="cut").status_code == 200
    whole_turn = "take; meld Kc-Kd-Kh-Ks; discard 4s"
    for wrong, refusal in [
        ({"turn": 0}, (404, "no-such-turn")),
        ({"turn": 10}, (404, "no-such-turn")),
        ({"deal": 2}, (404, "no-such-deal")),
        ({"turn": 7, "moves": ["draw; discard 2d"]}, (422, "out-of-order")),
        ({"moves": ["discard 9d"]}, (422, "card-not-held")),
        ({"turn": 7, "moves": [whole_turn, "draw"]}, (422, "not-your-turn")),
        ({"moves": ["draw"] * 3}, (422, "bad-request")),
    ]:
        question = {"deal": 1, "turn": 5, "moves": [], **wrong}
        assert code_of(me.ask("try_turn", **question)) == refusal


def test_any_turn_that_goes_out_solves_a_puzzle_and_no_other(server):
    def ask(*moves):
        answer = server.ask("try_puzzle", grade="medium", seed=3, rules={}, moves=moves)
        return shaped(answer.json(), Exercise)

    deal = make_puzzle("medium", 3).deal
    assert View.from_json(ask()["snapshot"]["state"]["view"]) == deal.view(0)
    *plays, discard = ask()["solution"]["turn"].split("; ")
    assert not ask("; ".join([*plays, discard]).upper())["verdict"]["mistake"]
    for move in legal_moves(deal.view(0))[::5]:
        assert ask(move)["verdict"]["mistake"] == (deal.play(move).result is None)
    for wrong in ({"grade": "cruel"}, {"seed": -1}):
        question = {"grade": "easy", "seed": 1, "rules": {}, "moves": [], **wrong}
        assert code_of(server.ask("try_puzzle", **question)) == (422, "bad-request")


def test_a_question_is_posed_under_the_rules_asked_for_and_judged(server):
    rules = HouseRules(opening=30, take="free")
    puzzle = make_choice_puzzle("take", 2, rules)

    def ask(*moves):
        answer = server.ask("try_puzzle", grade="take", seed=2, rules=rules.to_json(), moves=moves)
        return shaped(answer.json(), Exercise)

    assert View.from_json(ask()["snapshot"]["state"]["view"]) == puzzle.deal.view(0)
    assert (ask()["solution"]["turn"], ask()["why"]) == (puzzle.solution, puzzle.why.to_json())
    right, wrong = (ask(move)["verdict"] for move in (puzzle.solution, puzzle.rivals[0]))
    assert (right["mistake"], wrong["mistake"], wrong["why"]) == (False, True, ask()["why"])


def test_practice_can_go_on_from_a_turn_that_was_tried_again(server):
    me = blundered_deal(server)
    solution = me.ask("try_turn", deal=1, turn=1, moves=[]).json()["solution"]["turn"]
    asked = {"deal": 1, "turns": 0, "seat": 0, "level": "easy", "name": "Ala"}
    again = Seat(server, **me.ask("practise", **asked, then=solution).json())
    assert again.state()["view"]["history"][0]["turn"] == solution
    assert me.ask("practise", **asked, then="discard Joker").status_code == 422


def test_a_review_tells_which_turns_had_a_hint(server):
    (me,) = server.start("easy", pack=shuffled_pack(seed_key(1), 2))
    me.ask("hint", token=me.token).raise_for_status()
    me.move(choose_move(View.from_json(me.state()["view"])))
    finish([me])
    reviewed(me, deal=1, seat=0)
    assert [me.ask("review", deal=1, seat=seat).json()["hinted"] for seat in (0, 1)] == [[1], []]


def test_practice_keeps_each_level_and_tells_only_its_seat_where_it_came_from(server):
    (me,) = server.start("easy", "normal")
    number = len(finish([me])["results"])

    def practice(seat):
        again = me.ask("practise", deal=number, turns=0, seat=seat, level="expert", name="Ala")
        return Seat(server, **again.json())

    own, anothers = practice(0), practice(2)
    assert [seat["player"] for seat in own.state()["seats"]] == ["human", "easy", "normal"]
    assert [seat["player"] for seat in anothers.state()["seats"]] == ["easy", "easy", "human"]
    assert own.page()["state"]["practised"] == {"table": me.table, "deal": number}
    assert me.table not in Seat(server, own.table).ask("look").text
