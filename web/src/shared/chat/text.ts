import type { State } from "../../api/types";
import type { Chat, ChatMessage, QuickPhrase } from "../../backend/chat.svelte";
import { chatWords } from "../../words/chat";

/** A quick phrase is in my own language, whatever its writer's. */
export const textOf = ({ text, phrase }: ChatMessage): string =>
  phrase ? chatWords(phrase as QuickPhrase) : text;

/** What each seat has just said. */
export const saidBySeat = (chat: Chat | undefined, { seats }: State): (string | undefined)[] =>
  seats.map(({ person, name }) => {
    const said = chat?.fresh.filter(
      (each) => each.person === person && (person || each.name === name),
    );
    return said?.length ? textOf(said[said.length - 1]) : undefined;
  });
