import type { Shapes } from "../../api/types";

/** Which of its player's own turns a deal's turn is. Both count from 1. */
export const ownTurn = (turn: number, players: number): number => Math.ceil(turn / players);

export const playersIn = ({ graph }: Shapes["Review"]): number =>
  graph[0].filter((margin) => margin !== null).length;
