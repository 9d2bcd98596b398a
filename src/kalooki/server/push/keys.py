"""Signing a notification (VAPID, RFC 8292), and encrypting it for one browser (RFC 8291)."""

import time
from functools import lru_cache

import http_ece
from cryptography.hazmat.primitives.asymmetric import ec
from cryptography.hazmat.primitives.serialization import Encoding, PublicFormat
from py_vapid import Vapid02
from py_vapid.utils import b64urldecode, b64urlencode

from kalooki.store.database import Database
from kalooki.store.push.subscriptions import server_key

# Apple asks for a new signature no more than once an hour. None may last beyond a day.
_RENEW_SECONDS = 6 * 3600
_AUTH_BYTES = 16


class Signer:
    def __init__(self, database: Database) -> None:
        """The first server to ask makes the key."""
        offered = Vapid02(ec.generate_private_key(ec.SECP256R1())).private_pem().decode()
        key = Vapid02.from_pem(server_key(database, "vapid", offered).encode()).private_key
        # Its strict check refuses a contact with a port.
        self._vapid = Vapid02(key, {"no-strict": True})
        point = key.public_key().public_bytes(Encoding.X962, PublicFormat.UncompressedPoint)
        self.public_key: str = b64urlencode(point)
        self._signed = lru_cache(maxsize=256)(self._sign)

    def authorization(self, origin: str, contact: str) -> str:
        return self._signed(origin, contact, int(time.time()) // _RENEW_SECONDS)

    def _sign(self, origin: str, contact: str, period: int) -> str:
        claims = {"aud": origin, "sub": contact, "exp": (period + 2) * _RENEW_SECONDS}
        return str(self._vapid.sign(claims)["Authorization"])


def are_browser_keys(p256dh: str, auth: str) -> bool:
    try:
        ec.EllipticCurvePublicKey.from_encoded_point(ec.SECP256R1(), point := _decoded(p256dh))
        return point[0] == 4 and len(_decoded(auth)) == _AUTH_BYTES
    except ValueError:
        return False


def encrypted(content: bytes, p256dh: str, auth: str) -> bytes:
    own = ec.generate_private_key(ec.SECP256R1())
    return bytes(
        http_ece.encrypt(content, private_key=own, dh=_decoded(p256dh), auth_secret=_decoded(auth))
    )


def _decoded(text: str) -> bytes:
    return bytes(b64urldecode(text.encode("ascii")))
