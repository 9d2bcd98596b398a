"""A review's screens, and trying one of its turns again."""

from playwright.sync_api import expect

# Reviews and record files yield to everything else, so on a busy machine they are slow.
SLOW = 120_000


def link(phone, name):
    return phone.page.get_by_role("link", name=name, exact=True)


def heading(phone):
    return phone.page.locator("[data-comparison] h1")


def try_turn(phone, turn):
    """A try may start after the draw."""
    expect(phone.zone("hand")).to_be_visible(timeout=SLOW)
    drawn = phone.zone("hand").locator("[data-card] i").count()
    phone.play(turn.removeprefix("draw; ") if drawn else turn)
