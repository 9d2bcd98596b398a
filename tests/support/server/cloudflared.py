"""A stand-in for `cloudflared tunnel --url URL`, which proxies HTTP and WebSockets on loopback.

It is written from Cloudflare's page on HTTP headers, and from cloudflared's source:

- The address is new at each start, and is logged in a box on standard error before it connects.
- Without `--protocol` it uses QUIC, and this network blocks UDP.
- A config file's `ingress` beats `--url`. Without `--config`, it looks in the home folder.
- `TUNNEL_*` variables stand for flags.
- It tries again for ever when it is refused. SIGUSR1 makes Cloudflare drop the tunnel.
- `Host` is kept; `CF-Connecting-IP` and `X-Forwarded-Proto` are replaced; `X-Forwarded-For` grows.

It contacts nothing but URL.

It runs in the folder `STAND_IN`. Each start takes its manner from the next word of `plan` there,
and adds a line to `starts`. With `certificate.pem` there, it speaks TLS.
"""

import argparse
import asyncio
import json
import os
import signal
import socket
import ssl
import sys
import time
from pathlib import Path

from aiohttp import ClientSession, DummyCookieJar, WSMsgType, WSServerHandshakeError, web

HOP_BY_HOP = ("connection", "upgrade", "sec-websocket", "transfer-encoding", "content-length")
REFUSAL = 'failed to request quick Tunnel: Post "https://api.trycloudflare.com/tunnel": EOF'


def log(text, level="INF"):
    print(f"2026-01-01T12:00:00Z {level} {text}", file=sys.stderr, flush=True)


def retry_for_ever(failure):
    while True:
        log(f"{failure} connIndex=0 event=0", "ERR")
        log("Retrying connection in up to 2s connIndex=0 event=0")
        time.sleep(0.1)


def refused(why):
    return f'Register tunnel error from server side error="Unauthorized: {why}"'


def read_flags():
    parser = argparse.ArgumentParser()
    parser.add_argument("command", choices=["tunnel"])
    parser.add_argument("--url", required=True)
    parser.add_argument("--config", type=Path, default=Path.home() / ".cloudflared/config.yml")
    parser.add_argument("--protocol", default="quic")
    parser.add_argument("--name", default=os.environ.get("TUNNEL_NAME"))
    parser.add_argument("--no-autoupdate", action="store_true", required=True)
    flags = parser.parse_args()
    assert flags.url.startswith("http://127.0.0.1:")
    assert not flags.name, "this would be a named tunnel, in the user's account"
    assert not (flags.config.exists() and "ingress" in flags.config.read_text()), "another service"
    return flags


def passed_on(headers):
    return {k.lower(): v for k, v in headers.items() if not k.lower().startswith(HOP_BY_HOP)}


async def pump(source, sink):
    async for message in source:
        if message.type == WSMsgType.TEXT:
            await sink.send_str(message.data)
    await sink.close()


async def serve(origin, listener, tls):
    async def forward(request):
        headers = passed_on(request.headers)
        # All of a test's visitors are on loopback, so each says where it would have been.
        visitor = headers.pop("x-test-visitor", "198.51.100.1")
        hops = filter(None, [headers.get("x-forwarded-for"), visitor])
        headers |= {"cf-connecting-ip": visitor, "x-forwarded-for": ", ".join(hops)}
        headers["x-forwarded-proto"] = "https"
        url, outer = origin + request.raw_path, web.WebSocketResponse()
        if not outer.can_prepare(request):
            body = await request.read() or None
            async with client.request(
                request.method, url, headers=headers, data=body, allow_redirects=False
            ) as got:
                body = await got.read()
                return web.Response(status=got.status, headers=passed_on(got.headers), body=body)
        try:
            async with client.ws_connect(url, headers=headers) as inner:
                await outer.prepare(request)
                await asyncio.gather(pump(inner, outer), pump(outer, inner))
        except WSServerHandshakeError as refusal:
            return web.Response(status=refusal.status)
        return outer

    async with ClientSession(auto_decompress=False, cookie_jar=DummyCookieJar()) as client:
        runner = web.ServerRunner(web.Server(forward))
        await runner.setup()
        await web.SockSite(runner, listener, ssl_context=tls).start()
        await asyncio.Event().wait()


def main():
    flags = read_flags()
    folder = Path(os.environ["STAND_IN"])
    number = len((folder / "starts").read_text().splitlines())
    manner = [*(folder / "plan").read_text().split()[number:], "sound"][0]
    signal.signal(signal.SIGINT, signal.SIG_DFL)
    signal.signal(signal.SIGUSR1, lambda *_: retry_for_ever(refused("Tunnel not found")))
    if manner == "stubborn":
        signal.signal(signal.SIGTERM, signal.SIG_IGN)
    listener = socket.create_server(("127.0.0.1", 0))
    host = f"stand-in-number-{number}.trycloudflare.com"
    with (folder / "starts").open("a") as starts:
        start = {"pid": os.getpid(), "port": listener.getsockname()[1], "host": host}
        print(json.dumps(start), file=starts)
    log("Thank you for trying Cloudflare Tunnel (https://www.cloudflare.com/website-terms/)")
    log("Requesting new quick Tunnel on trycloudflare.com...")
    if manner == "refused":
        sys.exit(REFUSAL)
    if manner != "silent":
        box = ["Your quick Tunnel has been created! Visit it at:", f"https://{host}"]
        for line in [f"+{'-' * 64}+", *(f"|  {text:60}  |" for text in box), f"+{'-' * 64}+"]:
            log(line)
    if manner == "talkative":
        sys.stderr.buffer.write(b"\xff" * 300_000 + b"\n" + b"INF a line\n" * 30_000)
        sys.stderr.flush()
    if flags.protocol == "quic" or manner == "blocked":
        retry_for_ever('Failed to dial a quic connection error="no recent network activity"')
    if manner == "slow":
        log(refused("Tunnel not found"), "ERR")  # The edge has not yet heard of it.
    if manner != "silent":
        log(f"Registered tunnel connection connIndex=0 location=waw01 protocol={flags.protocol}")
    if manner == "unwelcome":
        retry_for_ever(refused("Failed to get tunnel"))
    tls = None
    if (folder / "certificate.pem").exists():
        tls = ssl.create_default_context(ssl.Purpose.CLIENT_AUTH)
        tls.load_cert_chain(folder / "certificate.pem")
    asyncio.run(serve(flags.url, listener, tls))


if __name__ == "__main__":
    main()
