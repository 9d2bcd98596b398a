"""A push service on loopback, and a browser's keys, written from RFCs 8030, 8188, 8291 and 8292.

It shares no code with the libraries that the server uses, apart from the ciphers themselves.
"""

import base64
import json
import re
import secrets
import threading
import time
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from types import SimpleNamespace

from cryptography.hazmat.primitives.asymmetric import ec
from cryptography.hazmat.primitives.asymmetric.utils import encode_dss_signature
from cryptography.hazmat.primitives.ciphers.aead import AESGCM
from cryptography.hazmat.primitives.hashes import SHA256
from cryptography.hazmat.primitives.kdf.hkdf import HKDF
from cryptography.hazmat.primitives.serialization import Encoding, PublicFormat

from tests.support.server.servers import until


def encoded(content):
    return base64.urlsafe_b64encode(content).decode().rstrip("=")


def decoded(text):
    return base64.urlsafe_b64decode(text + "===")


def _key_at(point):
    return ec.EllipticCurvePublicKey.from_encoded_point(ec.SECP256R1(), point)


class PushService:
    """It gives the next of `answers`, each a status and headers, and 201 once they are used up."""

    def __init__(self):
        self.posts, self.answers, self.may_answer = [], [], threading.Event()
        self.may_answer.set()
        service = self

        class Handler(BaseHTTPRequestHandler):
            def do_POST(self):
                body = self.rfile.read(int(self.headers.get("Content-Length", 0)))
                status, headers = service.answers.pop(0) if service.answers else (201, {})
                post = SimpleNamespace(path=self.path, headers=self.headers, body=body)
                service.posts.append(post)
                service.may_answer.wait(60)
                self.send_response(status)
                for name, value in {"Content-Length": "0", **headers}.items():
                    self.send_header(name, value)
                self.end_headers()

            do_GET = do_POST

            def log_message(self, *_):
                pass

        self._server = ThreadingHTTPServer(("127.0.0.1", 0), Handler)
        self._server.handle_error = lambda *_: None
        self.host = f"127.0.0.1:{self._server.server_port}"
        self.origin = f"http://{self.host}"
        threading.Thread(target=self._server.serve_forever, args=[0.02], daemon=True).start()

    def subscribe(self, person, **more):
        browser = Browser(self)
        answer = person.call("PUT", "/api/me/push", **browser.subscription, **more)
        assert answer.status_code == 200, answer.text
        browser.server_key = answer.json()["key"]
        return browser

    def close(self):
        self.may_answer.set()
        self._server.shutdown()
        self._server.server_close()


class Browser:
    def __init__(self, service):
        self._service, self._path = service, f"/push/{secrets.token_hex(8)}%3D?v=1"
        self._key, self._auth = ec.generate_private_key(ec.SECP256R1()), secrets.token_bytes(16)
        self._point = self._key.public_key().public_bytes(
            Encoding.X962, PublicFormat.UncompressedPoint
        )
        keys = {"p256dh": encoded(self._point), "auth": encoded(self._auth)}
        endpoint = service.origin + self._path
        self.subscription = {"endpoint": endpoint, "expirationTime": None, "keys": keys}
        self.server_key, self._taken = None, 0

    @property
    def posts(self):
        return [post for post in self._service.posts if post.path == self._path]

    def received(self):
        return [self._read(post) for post in self.posts]

    def next(self):
        until(lambda: len(self.posts) > self._taken, 20)
        self._taken += 1
        return self._read(self.posts[self._taken - 1])

    def _read(self, post):
        assert post.headers["Content-Encoding"] == "aes128gcm"
        assert 0 < int(post.headers["TTL"]) <= 7 * 86_400
        assert re.fullmatch(r"[\w-]{1,32}", post.headers["Topic"])
        assert len(post.body) <= 4096
        self._check_signature(post.headers["Authorization"])
        return json.loads(self._decrypted(post.body))

    def _check_signature(self, header):
        token, key = re.fullmatch(r"vapid t=([\w.-]+), ?k=([\w-]+)", header).groups()
        head, claims, signature = token.split(".")
        r, s = (int.from_bytes(decoded(signature)[at : at + 32]) for at in (0, 32))
        signed = f"{head}.{claims}".encode()
        _key_at(decoded(key)).verify(encode_dss_signature(r, s), signed, ec.ECDSA(SHA256()))
        claims = json.loads(decoded(claims))
        assert (key, json.loads(decoded(head))["alg"]) == (self.server_key, "ES256")
        assert claims["aud"] == self._service.origin
        assert time.time() < claims["exp"] <= time.time() + 86_400
        assert claims["sub"].startswith("https://")

    def _decrypted(self, body):
        salt, sender, content = body[:16], body[21 : 21 + body[20]], body[21 + body[20] :]
        shared = self._key.exchange(ec.ECDH(), _key_at(sender))
        secret = HKDF(SHA256(), 32, self._auth, b"WebPush: info\0" + self._point + sender)
        secret = secret.derive(shared)
        key = HKDF(SHA256(), 16, salt, b"Content-Encoding: aes128gcm\0").derive(secret)
        nonce = HKDF(SHA256(), 12, salt, b"Content-Encoding: nonce\0").derive(secret)
        padded = AESGCM(key).decrypt(nonce, content, None).rstrip(b"\0")
        assert padded.endswith(b"\2")
        return padded[:-1]
