"""Using a score pad on a phone."""

import re

from playwright.sync_api import expect


def add(phone, name):
    phone.page.get_by_label("Someone’s name").fill(name)
    phone.press(phone.button("Add"))


def start(phone, names, **choice):
    """From the home page. With no terms, the match has no end."""
    phone.visit().press(phone.page.get_by_role("link", name="Score pad"))
    for name in names:
        add(phone, name)
    if choice:
        phone.page.locator("form select").first.select_option("limit")
        phone.page.get_by_label("Limit of penalty points").fill(str(choice["limit"]))
        phone.page.get_by_label(re.compile("^\\s*Re-buys")).select_option(index=choice["rebuys"])
    phone.press(phone.button("Start the pad"))
    expect_totals(phone, *[0] * len(names))


def come(phone, keeper, token=True):
    phone.visit(f"/p/{keeper.pad}" + f"#token={keeper.token}" * token)
    expect(phone.page.locator("[data-pad]")).to_be_visible()
    return phone


def keys(phone, signs):
    for sign in signs:
        phone.press(phone.page.locator(f"[data-key='{sign}']"))


def onward(phone):
    phone.press(phone.page.locator("[data-keypad] .onward"))


def begin(phone, winner):
    phone.press(phone.page.locator(f"[data-winner='{winner}']"))


def enter(phone, winner, *points, kalooki=False):
    begin(phone, winner)
    if kalooki:
        phone.press(phone.page.get_by_label("Kalooki", exact=True))
    for place, number in enumerate(points, 1):
        keys(phone, str(number))
        if number < 100 or place == len(points):
            onward(phone)
    expect(dialog(phone)).to_have_count(0)


def dialog(phone):
    return phone.page.locator("dialog")


def expect_totals(phone, *totals):
    expect(phone.page.locator("[data-total]")).to_have_text(list(map(str, totals)))


def seat(phone, number):
    return phone.page.locator(f"[data-seat='{number}']")


def hand(phone, number):
    return phone.page.locator(f"[data-hand='{number}']")
