"""What teaches during a deal: a hint's reasons, the marks on the hand; and the page of advice."""

from itertools import islice, pairwise

import pytest
from playwright.sync_api import expect

from kalooki import Deal, discard_risks
from kalooki.cards import move_text
from kalooki.coach.hints import advise
from kalooki.shuffle import seed_key, shuffled_pack
from tests.support.games.deals import prepared_pack, states
from tests.support.server.servers import Seat

# The expert may have to be compiled first.
SLOW = 200_000
HAND = "Kc Kd Kh 9d 10d Jd 5h 6h 2c 8s 3d Qs 4c"


def marks(phone):
    return phone.zone("hand").locator("[data-risk]")


def test_a_learner_can_mark_each_cards_risk(backend):
    pack = prepared_pack([HAND, ""], "7h", "As")
    (me,) = backend.start("easy", pack=pack)
    phone = backend.phone().sit(me)
    phone.play("take")
    assert marks(phone).count() == 0

    phone.press(phone.button("Menu"))
    phone.press(phone.button("Settings"))
    phone.page.get_by_label("the chance that each card would be taken").check()
    phone.press(phone.button("Close"))
    expect(marks(phone)).to_have_count(14, timeout=SLOW)
    phone.press(phone.button("Undo"))
    expect(marks(phone)).to_have_count(0)

    phone.play("draw")
    expect(marks(phone)).to_have_count(14)
    drawn = Deal.from_pack(pack, key=b"", players=2, first=0).play("draw")
    for card, risk in discard_risks(drawn.view(0)).items():
        shown = int(phone.card(card).locator("[data-risk]").inner_text().removesuffix("%"))
        assert shown == pytest.approx(100 * risk, abs=1)
        assert phone.card(card).get_attribute("aria-label").endswith(f"taken {shown}% of the time")


def test_marks_come_and_go_with_the_seats_hints(site, phones):
    host, guest = site.start("human", pack=prepared_pack(["", HAND]), first=1)
    guest.move("draw")
    phone = phones(markRisks=True).sit(guest)
    phone.choose("2c")
    expect(phone.card("2c", chosen=True)).to_be_visible()
    assert marks(phone).count() == 0
    host.ask("allow_hints", seat=1, allowed=True)
    expect(marks(phone)).to_have_count(14, timeout=SLOW)
    host.ask("allow_hints", seat=1, allowed=False)
    expect(marks(phone)).to_have_count(0)
    assert Seat(site, host.table).ask("risks").status_code >= 400


def test_a_hint_lights_up_its_cards_and_leaves_them_in_sight(backend):
    phone = backend.phone().sit(
        backend.start("easy", pack=prepared_pack([HAND, ""], "2h", "As"))[0]
    )
    phone.play("draw")
    phone.press(phone.button("Hint"))
    expect(phone.button("Show the move")).to_be_visible(timeout=SLOW)
    phone.press(phone.button("Show the move"))
    expect(phone.page.locator("[data-why]")).to_contain_text("Keep these cards in hand")
    expect(phone.page.locator("[data-whole-move]")).to_contain_text("discard")
    lit = phone.zone("hand").locator(".named-card")
    cards = lit.evaluate_all("all => all.map(card => card.dataset.card)")
    assert sorted(cards) == sorted(HAND.split()[:6])
    box = phone.page.locator("dialog").bounding_box()
    assert box["y"] + box["height"] < phone.zone("hand").bounding_box()["y"]
    phone.press(phone.button("Close"))
    expect(lit).to_have_count(0)


def wordiest_hint(language):
    """The seed and the moves that lead to the longest hint of some deals."""

    def length(found):
        hint = advise(found[1][-1].view(found[1][-1].to_move))
        second = hint.runner_up
        said = [
            hint.why,
            *hint.figures,
            *filter(None, [second.why, second.figures] if second else []),
        ]
        moves = move_text(hint.move) + (second.move if second else "")
        return len(moves) + sum(len(words.text(language)) + 20 for words in said)

    ways = []
    for seed in range(6):
        deals = list(islice(states(Deal.shuffled(seed=seed, first=0)), 60))[:-1]
        ways += [(seed, deals[: n + 1]) for n in range(len(deals))]
    return max(ways, key=length)


def test_the_wordiest_hint_fits_a_small_phone(site, phones):
    seed, deals = wordiest_hint("pl")
    people = site.start("human", pack=shuffled_pack(seed_key(seed), 2))
    for before, after in pairwise(deals):
        people[before.to_move].move(move_text(after.last_move))
    seat = deals[-1].to_move
    people[0].ask("allow_hints", seat=seat, allowed=True)
    phone = phones(language="pl").sit(people[seat])
    phone.press(phone.button("Rada"))
    expect(phone.page.locator("[data-hint]")).to_be_visible(timeout=SLOW)
    phone.press(phone.page.locator("dialog .primary"))
    expect(phone.page.locator("[data-runner-up]")).to_be_hidden()
    phone.press(phone.page.locator("dialog summary"))
    second = advise(deals[-1].view(seat)).runner_up
    expect(phone.page.locator("[data-runner-up]")).to_have_attribute("data-runner-up", second.move)
    assert phone.page.locator("dialog").evaluate("box => box.scrollHeight <= box.clientHeight")


def test_the_advice_is_with_the_lesson_in_both_languages(solo):
    phone = solo().visit("/learn")
    phone.press(phone.page.get_by_role("link", name="How to play well"))
    article = phone.page.locator("article")
    expect(article).to_contain_text("points a deal")
    points = article.locator("h2").count()
    assert points >= 8
    phone.press(phone.button("Polski"))
    expect(article).to_contain_text("punktu na rozdanie")
    phone.reload()
    expect(article.locator("h2")).to_have_count(points)
    assert phone.page.evaluate("document.documentElement.scrollWidth") == 360
