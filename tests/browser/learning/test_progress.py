"""My progress, as the tables' logs give it."""

from playwright.sync_api import expect

from kalooki.coach.review import COSTS_A_TURN, review_deal
from kalooki.tables.events import TABLE
from tests.support.browser.past_games import DAY, given, past_match

COMPILING = 200_000


def gathered(phone):
    expect(phone.page.locator("[data-trend]")).to_be_visible(timeout=COMPILING)
    return phone.page


def rows(page):
    return [row.split("\t") for row in page.locator("[data-rivals] tbody tr").all_inner_texts()]


def deal_of(game):
    return TABLE.fold(game.entries).finished_deals[0].deal


def test_my_results_and_costs_are_those_of_my_own_turns(solo, site):
    def early_turns(deal):
        return "clock" if deal.to_move == 0 and len(deal.history) < 4 else None

    def named_lessons(game):
        return [each for each in review_deal(deal_of(game), 0).lessons if each.reason != "unclear"]

    on_one_device = (
        past_match("human", names=("Żaneta", "ALA"), seed=seed, ago=DAY) for seed in range(50)
    )
    games = [
        past_match("normal", seed=1, ago=2 * DAY, by=early_turns),
        next(filter(named_lessons, on_one_device)),
        past_match("strong", seed=3, by=lambda deal: "stand-in"),
    ]
    phone = solo().visit("/progress")
    expect(phone.page.locator("[data-empty]")).to_be_visible()
    page = gathered(given(phone, site, games).visit("/progress"))

    alone, shared = deal_of(games[0]), deal_of(games[1])
    wins = [int(alone.result.winner == 0), int(shared.result.winner == 1)]
    expect(page.locator("[data-tally] dd").nth(0)).to_have_text("2")
    expect(page.locator("[data-tally] dd").nth(1)).to_have_text(str(sum(wins)))
    assert [row[:3] for row in rows(page)] == [
        ["Computer: normal", "1", str(wins[0])],
        ["Żaneta", "1", str(wins[1])],
    ]
    turns = [*review_deal(alone, 0).turns[2:], *review_deal(shared, 1).turns]
    shown = float(page.locator("[data-costs] b").inner_text())
    assert abs(shown - sum(turn.cost for turn in turns) / len(turns)) < 0.06
    expect(page.locator("[data-costs] circle")).to_have_count(2)
    expect(page.locator("[data-trend=too-few]")).to_contain_text("8 more deals")

    page.get_by_label("Player").select_option(label="Żaneta")
    expect(gathered(phone).locator("[data-costs] circle")).to_have_count(1)
    assert [row[:3] for row in rows(page)] == [["ALA", "1", str(1 - wins[1])]]

    worst = named_lessons(games[1])[0]
    expect(page.locator("[data-habit]")).to_have_attribute("data-habit", worst.reason)
    phone.press(page.get_by_role("link", name="See the costliest one"))
    page.wait_for_url(f"**/t/{games[1].table}/deals/1/turns/{worst.turns[0]}")

    page.evaluate("localStorage.clear()")
    expect(gathered(phone.visit("/progress")).locator("[data-costs] circle")).to_have_count(2)


def test_progress_names_my_level_and_counts_my_puzzles(phones, site):
    games = [past_match("normal", seed=seed, ago=(6 - seed) * DAY) for seed in range(5)]
    phone = given(phones(), site, games[:4]).visit("/learn")
    tallies = {"take": {"solved": 2, "tried": 3}, "hard": {"solved": 1, "tried": 1}}
    page = gathered(phone.store(puzzles={"tallies": tallies}).visit("/progress"))
    expect(page.get_by_text("After one more deal you will see which level")).to_be_visible()
    expect(page.locator("[data-habits] dd")).to_have_text(["0", "3"])
    page = gathered(given(phone, site, games[4:]).visit("/progress"))
    costs = [turn.cost for game in games for turn in review_deal(deal_of(game), 0).turns]
    root = (sum(costs) / len(costs)) ** 0.5
    level = min(COSTS_A_TURN, key=lambda level: abs(COSTS_A_TURN[level] ** 0.5 - root))
    expect(page.locator("[data-level]")).to_have_attribute("data-level", level)


def test_reviews_are_gathered_one_at_a_time_once_and_not_during_play(phones, site):
    games = [past_match("normal", seed=seed, ago=(3 - seed) * DAY) for seed in range(3)]
    phone, asked, held = given(phones(), site, games), [], []
    page = phone.page

    def reviewed():
        return [request.post_data_json["table"] for request in asked]

    page.on("request", lambda request: request.url.endswith("/review") and asked.append(request))
    page.route("**/ui/review", lambda route: held.append(route), times=1)
    phone.visit("/progress").until(lambda: held)
    expect(page.locator("[data-costs]")).to_contain_text("0 of 3")
    phone.press(page.get_by_role("link", name="Kalooki"))
    expect(page.locator("[data-action=play]")).to_be_visible()
    with page.expect_response("**/ui/review"):
        held[0].continue_()
    phone.press(page.locator("[data-action=play]"))
    expect(phone.zone("hand")).to_be_visible()
    assert reviewed() == [games[2].table]

    gathered(phone.visit("/progress"))
    newest_first = [game.table for game in reversed(games)]
    assert reviewed() == sorted(reviewed(), key=newest_first.index)
    assert set(reviewed()) == set(newest_first)
    asked.clear()
    gathered(phone.reload())
    assert asked == []

    # Another expert's costs are not comparable, so all are asked for again.
    page.evaluate(
        """localStorage['kalooki.summaries'] =
            localStorage['kalooki.summaries'].replaceAll('"version":"', '"version":"old')"""
    )
    gathered(phone.reload())
    assert reviewed() == newest_first


def test_a_failed_review_holds_up_no_other_and_a_removed_game_stops_counting(phones, site):
    phone = given(phones(), site, [past_match("normal", seed=seed) for seed in range(2)])
    page = phone.page
    phone.expected.append("429")
    busy = {"error": "busy", "words": {"key": "errors.busy", "values": {}}}
    page.route("**/ui/review", lambda route: route.fulfill(status=429, json=busy), times=1)
    expect(gathered(phone.visit("/progress")).get_by_role("alert")).to_contain_text("is busy")
    expect(page.locator("[data-costs] circle")).to_have_count(1)
    phone.press(phone.button("Try again"))
    expect(page.locator("[data-costs] circle")).to_have_count(2, timeout=COMPILING)

    phone.press(page.get_by_role("link", name="Me", exact=True))
    phone.press(phone.link("My games"))
    phone.press(phone.button("Remove: Otter").first)
    expect(page.get_by_role("dialog")).to_contain_text("no longer count in your progress")
    phone.press(phone.button("Remove"))
    expect(page.locator("[data-games] a")).to_have_count(1)
    phone.press(page.get_by_role("link", name="Me", exact=True))
    expect(page.locator("[data-devices] .field")).to_be_visible()
    with phone.offline():
        phone.press(page.get_by_role("link", name="My progress"))
        expect(page.get_by_role("alert")).to_contain_text("does not answer")
        expect(page.locator("[data-tally] dd").first).to_have_text("1")
