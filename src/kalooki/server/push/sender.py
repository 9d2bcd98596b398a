"""Sending the stored notifications, by RFC 8030. No request waits for any of this."""

import asyncio
import contextlib
import logging
import time
from collections.abc import Collection
from email.utils import parsedate_to_datetime
from typing import TYPE_CHECKING

import aiohttp
import msgspec
from yarl import URL

from kalooki.log.errors import RequestError
from kalooki.server.push.endpoints import allowed_origin
from kalooki.server.push.payloads import Payload, payload_of, topic_of
from kalooki.server.push.quiet_hours import end_of_quiet
from kalooki.service.ports import StorageError
from kalooki.service.service import Service
from kalooki.store.database_store import DatabaseStore
from kalooki.store.push import outbox
from kalooki.store.push.outbox import Notification
from kalooki.store.push.subscriptions import unsubscribe

if TYPE_CHECKING:
    from kalooki.server.push.keys import Signer

_LOOK_SECONDS = 5  # for those that another server left, or that have waited
_ANSWER_SECONDS, _CLAIM_SECONDS = 10, 30
_FIRST_RETRY_SECONDS, _LONGEST_RETRY_SECONDS = 5, 3600
_AT_ONCE = 200

logger = logging.getLogger("kalooki")


class Sender:
    def __init__(self, service: Service, store: DatabaseStore, hosts: Collection[str]) -> None:
        self._service, self._database, self._hosts = service, store.database, hosts
        self._has_news, self._sending = store.has_news, 0
        self._signer: Signer | None = None
        service.tables.attention.listeners.append(self._note_looking)

    async def signer(self) -> "Signer":
        # Cryptography takes memory, and a server that nobody subscribes to has no use for it.
        from kalooki.server.push.keys import Signer

        self._signer = self._signer or await asyncio.to_thread(Signer, self._database)
        return self._signer

    async def run(self) -> None:
        async with aiohttp.ClientSession(
            connector=aiohttp.TCPConnector(limit=_AT_ONCE),
            timeout=aiohttp.ClientTimeout(total=_ANSWER_SECONDS),
            cookie_jar=aiohttp.DummyCookieJar(),
        ) as session:
            while True:
                self._has_news.clear()
                with contextlib.suppress(StorageError):
                    await self._start_due(session)
                with contextlib.suppress(TimeoutError):
                    await asyncio.wait_for(self._has_news.wait(), _LOOK_SECONDS)

    async def _start_due(self, session: aiohttp.ClientSession) -> None:
        now, room = self._service.config.unix_time(), _AT_ONCE - self._sending
        claim = self._database, now, now + _CLAIM_SECONDS, room
        for notification in await asyncio.to_thread(outbox.claim_due, *claim):
            self._sending += 1
            self._service.background.start(self._handle(session, notification))

    async def _handle(self, session: aiohttp.ClientSession, notification: Notification) -> None:
        try:
            due, tries = await self._attempt(session, notification)
            if due is None or due >= notification.expires:
                await asyncio.to_thread(outbox.finish, self._database, notification)
            else:
                await asyncio.to_thread(outbox.postpone, self._database, notification, due, tries)
        except StorageError:
            pass  # Its claim runs out, and it is tried again.
        except Exception:
            logger.exception("sending a notification failed")
        finally:
            if self._sending == _AT_ONCE:
                self._has_news.set()
            self._sending -= 1

    async def _attempt(
        self, session: aiohttp.ClientSession, notification: Notification
    ) -> tuple[int | None, int]:
        """When to try again, if at all, and how many tries have failed."""
        now, to, tries = (
            self._service.config.unix_time(),
            notification.subscription,
            notification.tries,
        )
        origin = allowed_origin(to.endpoint, self._hosts)
        if not origin or now >= notification.expires or not await self._is_wanted(notification):
            return None, tries
        if morning := end_of_quiet(now, to.zone, to.quiet):
            return morning, 0
        if not (payload := await asyncio.to_thread(payload_of, self._database, notification, now)):
            return None, tries
        status, wait = await self._post(session, notification, origin, payload, now)
        if status in (404, 410):
            await asyncio.to_thread(unsubscribe, self._database, notification.subscription_id)
        elif status is None or status in (408, 429) or status >= 500:
            pause = min(_FIRST_RETRY_SECONDS * 2 ** (tries - 1), _LONGEST_RETRY_SECONDS)
            return self._service.config.unix_time() + max(pause, wait), tries
        elif status >= 300:
            facts = {"service": origin, "status": status}
            logger.warning("a push service refused a notification", extra=facts)
        return None, tries

    async def _is_wanted(self, notification: Notification) -> bool:
        """Whether its device is still the person's, and they have not seen it for themselves."""
        news, service, who = notification.news, self._service, notification.person
        places = [news.place, news.club or ""] if news.kind == "opened" else [news.place]
        if any(service.tables.attention.is_looking(place, who) for place in places):
            return False
        try:
            caller = await service.callers.device(who, notification.device)
            if news.club:
                await service.callers.admit(news.club, caller)
        except RequestError:
            return False
        return True

    async def _post(
        self,
        session: aiohttp.ClientSession,
        notification: Notification,
        origin: str,
        payload: Payload,
        now: int,
    ) -> tuple[int | None, int]:
        """The answer's status, if there was one, and how many seconds it asks to wait."""
        from kalooki.server.push.keys import encrypted

        to = notification.subscription
        headers = {
            "Authorization": (await self.signer()).authorization(origin, to.contact),
            "Content-Encoding": "aes128gcm",
            "Content-Type": "application/octet-stream",
            "TTL": str(notification.expires - now),
            "Topic": topic_of(notification.news),
            "Urgency": "high",
        }
        body = encrypted(msgspec.json.encode(payload), to.p256dh, to.auth)
        try:
            address = URL(to.endpoint, encoded=True)
            post = session.post(address, data=body, headers=headers, allow_redirects=False)
            async with post as answer:
                return answer.status, _seconds_to_wait(answer.headers.get("Retry-After", ""))
        except (aiohttp.ClientError, TimeoutError):
            return None, 0

    def _note_looking(self, place: str, person: str) -> None:
        async def dismiss() -> None:
            with contextlib.suppress(StorageError):
                await asyncio.to_thread(outbox.dismiss, self._database, place, person)

        self._service.background.start(dismiss())


def _seconds_to_wait(retry_after: str) -> int:
    """It is a number of seconds, or a date."""
    try:
        if retry_after.isdecimal():
            return int(retry_after)
        return int(parsedate_to_datetime(retry_after).timestamp() - time.time())
    except (ValueError, OverflowError):
        return 0
