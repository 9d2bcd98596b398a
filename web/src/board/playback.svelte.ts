import { untrack } from "svelte";
import type { State } from "../api/types";
import { stepTime } from "../store/settings.svelte";
import { type Frame, framesOf } from "./frames";

const HURRY = 1000;

/** Which deal a state shows, counted from 0. */
export const dealOf = (state: State): number =>
  state.results.length - (state.view?.phase === "over" ? 1 : 0);

/** The server never waits, so the page shows others' turns a step at a time. */
export class Playback {
  #state: () => State;
  #cursor = $state.raw({ deal: -1, index: 0 });
  frames: Frame[] = $derived.by(() => framesOf(this.#state().view as NonNullable<State["view"]>));
  index: number = $derived.by(() => {
    const { deal, index } = this.#cursor;
    let at = deal === dealOf(this.#state()) ? index : 0;
    // My own turns were shown as I made them, unless the clock or a stand-in made them for me.
    const mine = ({ seat, turn }: Frame) =>
      seat === this.#state().seat && !this.#state().marks.some((mark) => mark.turn === turn);
    this.frames.forEach((frame, place) => {
      if (place > at && mine(frame)) at = place;
    });
    return stepTime() && at < this.frames.length ? at : this.frames.length - 1;
  });
  /** The last step of a deal stays on the table for a moment before the result covers it. */
  #lingering = $state(false);
  #hurried?: number;

  constructor(state: () => State, fromStart: boolean) {
    this.#state = state;
    if (!fromStart) this.skip();
    const behind = $derived(this.behind);
    const place = $derived(`${dealOf(state())} ${this.index}`);
    $effect(() => {
      if (!behind || !place) return;
      const timer = setTimeout(
        () => this.#advance(),
        untrack(() => this.#pause()),
      );
      return () => clearTimeout(timer);
    });
  }

  get frame(): Frame {
    return this.frames[this.index];
  }

  get behind(): boolean {
    return this.index < this.frames.length - 1;
  }

  get settled(): boolean {
    return !this.behind && !this.#lingering;
  }

  /** The turns that have been shown to their end. */
  get turnsShown(): number {
    return Math.max(0, this.frame.turn + (this.frame.step?.verb === "discard" ? 1 : 0));
  }

  skip(): void {
    this.#lingering = false;
    this.#cursor = { deal: dealOf(this.#state()), index: this.frames.length - 1 };
  }

  /** Goes on from the end of so many turns. */
  resumeAfter(turns: number): void {
    const index = this.frames.filter(({ step, turn }) => !step || turn < turns).length - 1;
    this.#cursor = { deal: dealOf(this.#state()), index };
  }

  /** My own clock is running, so whatever is left to show takes about a second in all. */
  #pause(): number {
    const { clock, waiting_for, seat } = this.#state();
    if (!clock || !waiting_for.includes(seat ?? -1) || this.#state().revealed) return stepTime();
    this.#hurried = Math.min(
      this.#hurried ?? stepTime(),
      HURRY / (this.frames.length - this.index),
    );
    return this.#hurried;
  }

  #advance(): void {
    this.#cursor = { deal: dealOf(this.#state()), index: this.index + 1 };
    if (!this.behind) this.#hurried = undefined;
    if (this.behind || !this.#state().revealed) return;
    this.#lingering = true;
    setTimeout(() => (this.#lingering = false), 1.5 * stepTime());
  }
}
