import { untrack } from "svelte";
import type { Question, Shapes } from "../api/types";
import { ask, askWithRetry } from "./ask";
import { newToken } from "./person.svelte";

export type ChatMessage = Shapes["ShownMessage"];
export type QuickPhrase = NonNullable<Question<"say">["phrase"]>;

const AT_FIRST = 50;
const MOST = 1000;
/** Milliseconds for which a new message is shown beside its writer. */
const FRESH = 5000;

/** A table's or a club's messages. */
export class Chat {
  messages = $state.raw<ChatMessage[]>([]);
  muted = $state.raw<Shapes["Muted"][]>([]);
  hasOlder = $state(false);
  /** Those that have just been written. */
  fresh = $state.raw<ChatMessage[]>([]);
  /** What I have typed and not sent. It outlasts the panel, and the deal. */
  draft = $state("");
  #read = $state(0);
  #most = AT_FIRST;
  #asked = 0;
  #newest?: number;
  #unsent?: { text: string; key: string };

  unread: number = $derived(
    this.messages.filter(({ number, mine }) => !mine && number > this.#read).length,
  );

  constructor(
    readonly where: Question<"chat">["where"],
    readonly log: { id: string; token: string | null; chatVersion: number },
  ) {}

  /** To be called in an effect, which then keeps the messages fresh. */
  follow(): void {
    if (this.log.chatVersion) untrack(() => this.#load().catch(() => {}));
  }

  async say(text: string, phrase: QuickPhrase | null = null): Promise<void> {
    // A message that may have arrived keeps its key, so that sending it again cannot double it.
    if (this.#unsent?.text !== text) this.#unsent = { text, key: newToken() };
    await askWithRetry("say", { ...this.#place, ...this.#unsent, phrase }, 3);
    this.#unsent = undefined;
    await this.#load().catch(() => {});
  }

  markRead(): void {
    const number = this.messages.at(-1)?.number ?? 0;
    if (!this.unread) return;
    this.#read = number;
    askWithRetry("mark_read", { ...this.#place, number }).catch(() => {});
  }

  showOlder(): Promise<void> {
    this.#most = Math.min(MOST, 4 * this.#most);
    return this.#load();
  }

  async act(request: "delete_message" | "mute", { number }: ChatMessage): Promise<void> {
    await ask(request, { ...this.#place, number });
    await this.#load();
  }

  async unmute(author: string): Promise<void> {
    await ask("unmute", { author });
    await this.#load();
  }

  get #place() {
    return { where: this.where, place: this.log.id, token: this.log.token };
  }

  async #load(): Promise<void> {
    const asked = ++this.#asked;
    const found = await ask("chat", { ...this.#place, most: this.#most });
    if (asked !== this.#asked) return;
    const fresh = found.messages.filter(({ number }) => number > (this.#newest ?? Infinity));
    this.#newest = Math.max(this.#newest ?? 0, found.messages.at(-1)?.number ?? 0);
    [this.messages, this.muted, this.hasOlder] = [found.messages, found.muted, found.has_older];
    this.#read = Math.max(this.#read, found.read);
    const isKept = ({ number }: ChatMessage) =>
      found.messages.some((each) => each.number === number);
    this.fresh = [...this.fresh.filter(isKept), ...fresh];
    setTimeout(() => (this.fresh = this.fresh.filter((each) => !fresh.includes(each))), FRESH);
  }
}
