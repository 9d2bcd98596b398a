"""What a notification says. It is worded as it is sent, since much may have changed by then."""

import math
from typing import TypedDict

from kalooki.log.ids import derived_id
from kalooki.log.state import News
from kalooki.players.levels import CHARACTERS
from kalooki.store.database import Database
from kalooki.store.listings import read_details
from kalooki.store.people.holdings import awaited_turns
from kalooki.store.people.messages import find_message, muted_by
from kalooki.store.push.outbox import Notification
from kalooki.store.summaries import read_summaries
from kalooki.words import Message

# So that a payload is far below the 4,096 bytes that every service must take.
_LONGEST_TEXT = 200


class Payload(TypedDict):
    kind: str
    title: str
    body: str
    language: str
    tag: str  # the same for all the notifications that replace one another
    url: str
    waiting: int  # how many games wait for this person


def topic_of(news: News) -> str:
    """The push service sees this, and a table's own id would let it watch."""
    return derived_id(f"topic {news.place}")


def payload_of(database: Database, notification: Notification, now: int) -> Payload | None:
    """None if it is no longer true."""
    news, language = notification.news, notification.subscription.language
    if not (body := _body(database, news, notification.person, now)):
        return None
    if news.place == news.club or news.kind == "opened":
        title = read_details(database, [news.club or ""])[news.club or ""]["name"]
    else:
        others = (seat for *seat, person in news.values["seats"] if person != notification.person)
        title = ", ".join(_name(*seat).text(language) for seat in others)
    return {
        "kind": news.kind,
        "title": title or "Kalooki",
        "body": body.text(language),
        "language": language,
        "tag": topic_of(news),
        "url": _url(news),
        "waiting": len(awaited_turns(database, notification.person)),
    }


def _body(database: Database, news: News, reader: str, now: int) -> Message | None:
    values = news.values
    with database.read() as connection:
        summary = read_summaries(connection, [news.log_id]).get(news.log_id)
    if not summary or ("seat" in values and summary[:2] != ("playing", (values["seat"],))):
        return None
    if news.kind in ("opened", "rematch") and summary.status != "waiting":
        return None
    if news.kind == "message":
        if not (message := find_message(database, news.place, values["number"])):
            return None
        if message.author in muted_by(database, reader):
            return None
        text = message.text[:_LONGEST_TEXT] + "…" * (len(message.text) > _LONGEST_TEXT)
        said = Message(f"chat.{message.phrase}") if message.phrase else text
        return Message("push.message", name=message.name, text=said)
    if news.kind == "reminder":
        hours = math.ceil(((summary.deadline or now) - now) / 3600)
        return Message("push.reminder", hours=max(1, hours))
    if news.kind in ("deal", "match"):
        return _result(news)
    return Message(f"push.{news.kind}", name=values.get("name", ""))


def _result(news: News) -> Message:
    winners = news.values["winners"]
    if news.values["won"]:
        return Message(f"push.{news.kind}-won")
    if len(winners) != 1:
        return Message(f"push.{news.kind}-undecided")
    return Message(f"push.{news.kind}", name=_name(*winners[0]))


def _name(name: str, player: str, seat: int) -> Message:
    if player == "human":
        return Message("push.name", name=name)
    return Message(f"page.character-{player}-{(seat - 1) % CHARACTERS}")


def _url(news: News) -> str:
    if news.place == news.club:
        return f"/c/{news.club}/chat"
    return f"/t/{news.log_id}" + "/result" * (news.kind == "match")
