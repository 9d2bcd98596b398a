import { LEVELS } from "../../api/facts";
import type { Level, Shapes } from "../../api/types";

const RUN = 3;

/** The level of the opponents, if one person plays computers that are all alike. */
export function levelFaced(seats: Shapes["SeatName"][]): Level | null {
  const [first, ...others] = seats.map(({ player }) => player);
  const isAlone = first === "human" && others[0] !== "human";
  return isAlone && others.every((player) => player === others[0]) ? (others[0] as Level) : null;
}

/** One level up after a run of wins, and down after a run of losses. */
export function levelToOffer(games: Shapes["Game"][], level: Level): Level | null {
  const latest = games
    .filter(({ kind, winners, seats }) => kind === "match" && winners.length && levelFaced(seats))
    .sort((one, other) => other.updated - one.updated);
  // With more opponents most games are lost anyway, so it takes a longer run of losses.
  const isRun = (won: boolean, length: number) =>
    latest.length >= length &&
    latest
      .slice(0, length)
      .every(({ seats, winners }) => levelFaced(seats) === level && winners.includes(0) === won);
  const by = isRun(true, RUN)
    ? 1
    : isRun(false, RUN + 2 * ((latest[0]?.seats.length ?? 2) - 2))
      ? -1
      : 0;
  return (by && LEVELS[LEVELS.indexOf(level) + by]) || null;
}
