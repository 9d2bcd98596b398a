import { expect, test } from "vitest";
import { counted, dealsOf, ownerOf, playedOf, seatsOf } from "../../shared/history/games";
import { commonestMistake, tallyOf } from "./tally";

let tables = 0;

/** A finished game. A name with a capital is a person's, and each deal is its penalties. */
function game(names, deals, { own = 8, kalooki = null, keys = [], token = "mine", ...more } = {}) {
  const totals = names.map((_, seat) => deals.reduce((sum, deal) => sum + (deal[seat] ?? 0), 0));
  const places = totals.map((total) => 1 + totals.filter((other) => other < total).length);
  const isPerson = (name) => name !== name.toLowerCase();
  tables += 1;
  const answer = {
    ...{ table: `t${tables}`, kind: "match", status: "finished", seat: 0, begun: tables },
    ...{ one_device: false, daily: null, rules: { opening: 40 }, score: { places } },
    seats: names.map((name) => ({ name, player: isPerson(name) ? "human" : name })),
    people: names.map((name) => (isPerson(name) ? name.toLowerCase() : null)),
    persons: names.map(() => null),
    winners: [...places.keys()].filter((seat) => places[seat] === 1),
    deals: deals.map((penalties, place) => ({
      key: keys[place] ?? `${tables} ${place}`,
      ...{ penalties, kalooki, ended: tables, void: penalties.every((points) => !points) },
      turns: names.map(() => 8),
      own_turns: names.map((_, seat) => (penalties[seat] === null ? 0 : seat ? 8 : own)),
    })),
    ...more,
  };
  return playedOf(answer, token);
}
const tally = (games, person = null) => tallyOf(seatsOf(games, person));
const rows = ({ rivals }) => rivals.map((r) => [r.name, r.games, r.ahead, r.lead / r.deals]);

test("results against each level and each friend", () => {
  const mine = tally([
    game(["Ala", "easy"], [[0, 30]], { kalooki: 0 }),
    game(["Ala", "easy", "easy", "Ola"], [[20, 0, 60, 50]], { kalooki: 1 }),
    game(
      ["OLA", "Player"],
      [
        [0, 0],
        [0, 10],
      ],
      { seat: 1 },
    ),
  ]);
  expect(mine).toMatchObject({ games: 3, wins: 1, kalookis: 1 });
  expect(rows(mine)).toEqual([
    ["easy", 2, 1, 20],
    ["OLA", 2, 1, 10],
  ]);
});

test("practice, records and unfinished matches are no games, but a finished deal is reviewed", () => {
  expect(game(["Ala", "easy"], [[0, 30]], { kind: "practice" })).toBeNull();
  expect(game(["Ala", "easy"], [[0, 30]], { kind: "imported", seat: null })).toBeNull();
  const games = [
    game(
      ["Ala", "easy", "Ola"],
      [
        [9, 0, 9],
        [null, 0, 9],
      ],
      { winners: [] },
    ),
  ];
  expect(tally(games)).toEqual({ games: 0, wins: 0, kalookis: 0, rivals: [] });
  expect(dealsOf(games, null).map(({ deal }) => deal)).toEqual([1]);
});

test("a game that a stand-in played most of is not mine, though my turns in it are", () => {
  const games = [0, 3, 4].map((own) => game(["Ala", "Ola"], [[0, 30]], { own }));
  expect(tally(games)).toMatchObject({ games: 1, wins: 1 });
  expect(dealsOf(games, null).map(({ table }) => table)).toEqual([games[1].table, games[2].table]);
});

test("people on one device are told apart by name, wherever they sit", () => {
  const shared = { one_device: true };
  const games = [
    game(["Bartek", "Ala"], [[0, 30]], shared),
    game(["Ala", "Bartek"], [[10, 0]], shared),
    game(["Celina", "Bartek"], [[0, 5]], shared),
    game(["Ala", "easy"], [[0, 7]]),
    game(["Player", "easy"], [[0, 7]]),
  ];
  expect(ownerOf(games)).toBe("ala");
  expect(rows(tally(games))).toEqual([
    ["Bartek", 2, 0, -20],
    ["easy", 2, 2, 7],
  ]);
  expect(rows(tally(games, "bartek"))).toEqual([
    ["Ala", 2, 2, 20],
    ["Celina", 1, 0, -5],
  ]);
  expect(dealsOf(games, "bartek").map(({ seat }) => seat)).toEqual([0, 1, 1]);
});

test("of two attempts at one day's deal, the first counts", () => {
  const on = (day) => game(["Ala", "expert"], [[0, 30]], { kind: "daily", daily: { day } });
  const [first, second, next] = ["2027-01-01", "2027-01-01", "2027-01-02"].map(on);
  expect(counted([next, second, first])).toEqual([first, next]);
});

test("an attempt that was given up on one device does not hide the other's finished one", () => {
  const daily = { kind: "daily", daily: { day: "2027-01-01" } };
  const begun = game(["Ala", "expert"], [], { ...daily, status: "playing" });
  const finished = game(["Ala", "expert"], [[0, 30]], daily);
  expect(counted([begun, finished])).toEqual([finished]);
});

test("two people of one name are two rivals, and one who changes her name is one", () => {
  const against = (name, person) => game(["Ala", name], [[0, 10]], { persons: ["me", person] });
  const games = [against("Jan", "old"), against("Jan", "young"), against("Janek", "young")];
  expect(rows(tally(games))).toEqual([
    ["Jan", 1, 1, 10],
    ["Janek", 2, 2, 10],
  ]);
});

test("copies of a game count what they share once", () => {
  const copy = (keys, last, more) =>
    game(["Ala", "easy"], [[0, 30], last].slice(0, keys.length), { keys, kalooki: 0, ...more });
  const games = counted([
    copy(["a"], null, { status: "playing", winners: [] }),
    copy(["a", "b"], [0, 60]),
    copy(["a", "b"], [0, 60]),
    copy(["a", "c"], [45, 0]),
  ]);
  expect(tally(games)).toMatchObject({ games: 2, wins: 1, kalookis: 3 });
  expect(tally(games).rivals).toMatchObject([{ deals: 3, lead: 45 }]);
  expect(dealsOf(games, null).map(({ deal }) => deal)).toEqual([1, 2, 2]);
});

test("the commonest mistake is that of the most deals, and has a name", () => {
  const deal = (costs) => ({
    lessons: Object.entries(costs).map(([reason, cost]) => ({ reason, cost })),
  });
  const deals = [
    deal({ "missed-win": 90, unclear: 5, "laid-early": 4, "broke-meld": 3 }),
    deal({ "laid-early": 8, unclear: 5, "broke-meld": 3 }),
    deal({ unclear: 5 }),
  ];
  const worst = { reason: "laid-early", cost: 8 };
  expect(commonestMistake(deals)).toEqual({ deals: 2, cost: 12, worst });
  expect(commonestMistake(deals.slice(2))).toBeUndefined();
});
