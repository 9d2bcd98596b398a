"""After a plain move a page is sent only what changed, and still ends up with the whole state."""

from contextlib import closing

import pytest

from kalooki.log.errors import RequestError
from kalooki.service.requests import playing
from tests.support.server.evening import Evening


@pytest.fixture
def evening():
    with closing(Evening("human", "human", deals=2)) as evening:
        yield evening


def test_most_of_a_match_is_sent_as_moves(evening, monkeypatch):
    for token in (*evening.tokens, None):
        evening.open_page(token)
    page, types = evening.pages[None], []
    catch_up = page.catch_up
    monkeypatch.setattr(page, "catch_up", lambda: types.extend(catch_up()))
    # The evening compares every page with the table after each step.
    evening.play_until(lambda table: table.status == "finished")
    assert types.count("move") == evening.table.next_move - len(evening.table.finished_deals)


def test_a_page_that_has_missed_a_move_gets_the_whole_state(evening):
    evening.play_until(lambda table: table.deal)
    evening.open_page(None)
    page = evening.pages.pop(None)
    for moves, sent in ((0, "state"), (1, "move"), (3, "state"), (4, "move")):
        evening.play_until(lambda table, moves=moves: table.next_move == moves)
        if not moves:
            page.watcher.table.refresh()
        assert (page.catch_up(), page.is_up_to_date()) == ([sent], True)
    evening.pages[None] = page


def test_a_dismissed_page_cannot_move(evening):
    evening.play_until(lambda table: table.deal)
    evening.open_page(token := evening.tokens[evening.table.deal.to_move])
    watcher = evening.pages[token].watcher
    evening.run(playing.move_while_watching(evening.service, watcher, 0, "draw"))
    watcher.dismiss("bad-token")
    throw = f"discard {evening.table.drawn}"
    with pytest.raises(RequestError):
        evening.run(playing.move_while_watching(evening.service, watcher, 1, throw))
    assert evening.table.next_move == 1
