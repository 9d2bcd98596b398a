"""A club on a real server, and quick matches in it."""

from tests.support.games.deals import prepared_pack

WINNING_HAND = "Kc Kd Kh Ks 2c 3c 4c 6h 7h 8h 9s 10s Js"
GOING_OUT = "meld Kc-Kd-Kh-Ks; meld 2c-3c-4c; meld 6h-7h-8h; meld 9s-10s-Js; discard 5d"


def won_at_once(by, players):
    """A pack and its first seat: `by` starts, and goes Kalooki with its first card."""
    hands = [WINNING_HAND if seat == by else "" for seat in range(players)]
    return prepared_pack(hands, "Qs", "5d"), by


class Club:
    """Its first member is its admin."""

    def __init__(self, site, *names, called="Sunday cards"):
        self.site, self.admin = site, site.person(names[0])
        self.id = self.admin.call("POST", "/api/clubs", name=called).json()["club"]
        self.members = [self.admin]
        for name in names[1:]:
            self.add(site.person(name))

    def state(self, member=None):
        answer = (member or self.admin).call("GET", f"/api/clubs/{self.id}")
        assert answer.status_code == 200, answer.text
        return answer.json()

    def add(self, person):
        invitation = self.state()["invitation"]
        assert person.call(
            "POST", f"/api/clubs/{self.id}/members", invitation=invitation
        ).is_success
        self.members.append(person)
        return person

    def remove(self, person, by=None):
        return (by or self.admin).call("DELETE", f"/api/clubs/{self.id}/members/{person.id}")

    def deal(self, *people, packs=(), computers=(), **terms):
        """Their seats at a table whose first deal has begun."""
        host = people[0].create(*["human"] * len(people[1:]), *computers, club=self.id, **terms)
        seats = [host, *(person.join(host.table) for person in people[1:])]
        for person in people:
            person.site.packs[host.table] = list(packs)
        for seat in seats:
            assert seat.post("ready", cut="cut").is_success
        return seats

    def match(self, winner, *losers):
        seats = self.deal(winner, *losers, packs=[won_at_once(0, 1 + len(losers))])
        assert seats[0].move("draw", GOING_OUT)["status"] == "finished"
        return seats

    def standings(self, year=None):
        rows = (
            self.state()["standings"]
            if year is None
            else self.admin.told("standings", club=self.id, year=year)
        )
        return {row["person"]: row for row in rows}
