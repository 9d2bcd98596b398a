/** All that the board knows: what it is given to show, and the gestures that it reports. */

import type { Draft, View } from "../api/types";
import type { Named } from "../cards/words";
import type { Playback } from "./playback.svelte";

/** My turn as it is on screen, which may be ahead of the referee's answers. */
export interface ShownTurn {
  readonly view: View;
  readonly draft: Draft;
  /** The steps that the referee has not answered yet. */
  readonly waiting: readonly { verb: string; cards: string[]; onto?: number }[];
  readonly mine: boolean;
  readonly started: boolean;
  readonly drawing: boolean;
  readonly taken: string | null;
  readonly thrown: string | undefined;
}

/** Cards that lie together in my hand. A meld that `mayLay` can be laid with one tap. */
export type HandGroup = {
  ids: string[];
  kind: "meld" | "pair" | "loose";
  points: number;
  mayLay: boolean;
};

/** The cards of my hand, by the ids of `order.ts`. */
export interface ShownHand {
  readonly ids: string[];
  readonly groups: HandGroup[];
  readonly chosen: string[];
  readonly newest: string | undefined;
}

export interface BoardData {
  readonly turn: ShownTurn;
  readonly hand: ShownHand;
  readonly playback: Playback;
  /** By seat, to show who laid each meld. */
  readonly players: { name: string; face: string | null }[];
  readonly dragged: string[];
  /** Cards are being dragged to the felt one by one, until there are enough for a meld. */
  readonly gathering: boolean;
  /** The melds that would take the chosen or dragged cards; 0 is a new meld. */
  readonly accepting: number[];
  /** The cards that a lesson points to. */
  readonly advised: string[];
  /** The cards and melds that the hint on screen speaks of. */
  readonly named: Named & { pile: boolean };
  /** How often in 100 the next player would take each card, if that is shown. */
  readonly risks: Record<string, number | undefined>;
}

/** A `place` is the `data-drop` of the element that a card was dropped on. */
export interface Gestures {
  choose(id: string): void;
  clearChoice(): void;
  /** With no ids, the drag has ended. */
  drag(ids: string[]): void;
  /** Cards of my hand were dragged, by the card `id`, to a place outside the hand. */
  drop(ids: string[], id: string, place: string): void;
  dropOnCard(ids: string[], target: string): void;
  /** `gap` is the number of the hand's cards to the left of the drop. */
  dropInGap(ids: string[], gap: number): void;
  dropTop(from: "stock" | "pile", place: string): void;
  tapStock(): void;
  tapPile(): void;
  tapMeld(number: number): void;
  layGroups(groups: HandGroup[]): void;
}

export type BoardProps = { board: BoardData; gestures: Gestures };
