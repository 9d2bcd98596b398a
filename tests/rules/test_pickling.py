"""Values go to worker processes while other threads use them."""

import io
import pickle
from functools import cached_property

from kalooki import read_record
from tests.support.cases import DATA


class InterruptedPickler(pickle.Pickler):
    """Midway through each object, does what another thread might: reads its cached properties."""

    def __init__(self, file):
        super().__init__(file)
        self.begun, self.kinds = [], set()

    def reducer_override(self, value):
        for earlier in self.begun:
            for name, member in vars(type(earlier)).items():
                if isinstance(member, cached_property):
                    getattr(earlier, name)
                    self.kinds.add(type(earlier).__name__)
        self.begun = [*self.begun[-3:], value]
        return NotImplemented


def test_a_property_cached_during_pickling_does_no_harm():
    record = read_record((DATA / "format-2/record.txt").read_bytes())
    match = record.match.start(len(record.seats))
    for deal in record.deals:
        match = match.after(deal.result)
    *_, fresh = record.deals[0].replay()
    sent = (match, fresh.view(0))
    (pickler := InterruptedPickler(file := io.BytesIO())).dump(sent)
    assert pickler.kinds >= {"Match", "PastTurn"}
    assert pickle.loads(file.getvalue()) == sent
