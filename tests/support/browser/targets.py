"""Whether controls suit a thumb."""


def expect_in_view_and_big_enough(phone, selector, count, size=(360, 640)):
    boxes = phone.page.locator(selector).evaluate_all(
        "all => all.map(e => e.getBoundingClientRect())"
    )
    assert len(boxes) == count
    for box in boxes:
        assert min(box["width"], box["height"]) >= 44
        assert 0 <= box["left"] < box["right"] <= size[0]
        assert 0 <= box["top"] < box["bottom"] <= size[1]
