"""A score pad's keeper, through the HTTP API."""

import json
from contextlib import contextmanager

from websockets.sync.client import connect


class Keeper:
    def __init__(self, site, pad, token):
        self.site, self.pad, self.token = site, pad, token
        self.headers = {"Authorization": f"Bearer {token}"} if token else {}
        self.held = {"table": pad, "token": token or ""}

    def put(self, number, hands, **more):
        """The winner is the first seat with no hand, unless another is named."""
        body = {"winner": hands.index(None) if None in hands else 0, "ending": "out", **more}
        address = f"/api/pads/{self.pad}/deals/{number}"
        return self.site.http.put(address, json={"hands": hands, **body}, headers=self.headers)

    def enter(self, *deals):
        for hands in deals:
            answer = self.put(len(self.state()["results"]) + 1, hands)
            assert answer.status_code == 200, answer.text
        return self

    def undo(self, number):
        return self.site.http.delete(f"/api/pads/{self.pad}/deals/{number}", headers=self.headers)

    def get(self):
        return self.site.http.get(f"/api/pads/{self.pad}", headers=self.headers)

    def call(self, method, path, **body):
        address = f"/api/pads/{self.pad}/{path}"
        return self.site.http.request(method, address, json=body or None, headers=self.headers)

    def state(self):
        return self.get().json()

    def ask(self, request, **details):
        return self.site.ask(request, **{"pad": self.pad, "token": self.token, **details})

    @contextmanager
    def socket(self):
        address = f"ws://127.0.0.1:{self.site.port}/ui/pads/{self.pad}/socket"
        with connect(address, proxy=None) as socket:
            socket.send(json.dumps({"token": self.token}))
            yield socket


def new_pad(site, names=("Ala", "Ola", "Ela"), **terms):
    answer = site.http.post("/api/pads", json={"names": names, **terms})
    assert answer.status_code == 201, answer.text
    return Keeper(site, **answer.json())
