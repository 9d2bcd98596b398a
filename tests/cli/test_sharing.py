"""The address and the QR code that phones at home are given."""

import io
import re
from types import SimpleNamespace

import ifaddr
import pytest
import segno

from kalooki.cli.sharing import show_qr_code
from kalooki.server.sharing.addresses import lan_addresses

URL = "http://192.168.1.5:8040"


def test_a_macs_bridge_to_its_virtual_machines_comes_after_its_wifi(monkeypatch):
    adapters = [
        SimpleNamespace(nice_name=name, ips=[ifaddr.IP(address, 24, name)])
        for name, address in (("bridge100", "192.168.64.1"), ("en0", "10.0.0.7"))
    ]
    monkeypatch.setattr(ifaddr, "get_adapters", lambda: adapters)
    assert lan_addresses() == ["10.0.0.7", "192.168.64.1"]


def dark_squares(output):
    """What a camera sees. Nothing may be left in the terminal's own colours."""
    rows = []
    for line in output.splitlines():
        if blocks := re.fullmatch(r"\x1b\[38;5;231m\x1b\[48;5;16m([ ▀▄█]+)\x1b\[0m", line):
            rows += [[sign not in light for sign in blocks[1]] for light in ("▀█", "▄█")]
        else:
            square = r"\x1b\[48;5;(16|231)m  \x1b\[0m"
            assert not re.sub(square, "", line)
            rows.append([colour == "16" for colour in re.findall(square, line)])
    return rows


@pytest.mark.parametrize("encoding", ["utf-8", "cp1250"])
def test_the_qr_code_is_dark_on_light_in_any_terminal(monkeypatch, encoding):
    monkeypatch.setattr("sys.stdout", stream := io.TextIOWrapper(io.BytesIO(), encoding))
    show_qr_code(URL)
    code = [list(map(bool, row)) for row in segno.make(URL, micro=False).matrix_iter(border=2)]
    assert dark_squares(stream.buffer.getvalue().decode(encoding))[: len(code)] == code
