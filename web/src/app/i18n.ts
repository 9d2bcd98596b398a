import { IntlMessageFormat } from "intl-messageformat";
import en from "../messages/en.json";
import pl from "../messages/pl.json";
import { settings } from "./settings.svelte";

export type Message = keyof typeof en;

const messages: Record<"en" | "pl", Record<Message, string>> = { en, pl };
const compiled = new Map<string, IntlMessageFormat>();

export function t(message: Message, values?: Record<string, string | number>): string {
  const language = settings.language;
  const text = messages[language][message];
  if (!values) return text;
  const format = compiled.get(language + message) ?? new IntlMessageFormat(text, language);
  compiled.set(language + message, format);
  return format.format(values) as string;
}

/** A margin with its sign, as in +12 or −3.5. */
export const signed = (points: number, digits = 0): string =>
  points
    .toLocaleString(settings.language, { signDisplay: "exceptZero", maximumFractionDigits: digits })
    .replace("-", "−");

type Named = { name: string | null; player: string };

/** What to call each seat: computers by their level, and numbered where several share a name. */
export function namesOf(seats: Named[], me: number | null = null): string[] {
  const names = seats.map(({ name, player }) =>
    name === player && (player === "easy" || player === "normal" || player === "expert")
      ? t(`level-${player}`)
      : name,
  );
  return names.map((name, seat) => {
    if (seat === me) return t("you");
    if (name === null) return t("empty-seat");
    const alike = [...names.keys()].filter((other) => names[other] === name);
    return alike.length > 1 ? `${name} ${alike.indexOf(seat) + 1}` : name;
  });
}
