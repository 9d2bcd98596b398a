/** Who I am. My name and face are in the settings, where the pocket app's one person has them too. */
import { bytesToHex } from "@noble/hashes/utils.js";
import type { Answer, Question, Shapes } from "../api/types";
import { settings } from "../store/settings.svelte";
import { askWithRetry } from "./ask";
import { backend } from "./backend";

/** My id on a server, once it is known, and whether this device has just been found signed out. */
export const me = $state({
  person: null as string | null,
  signedOut: false,
  access: "family" as Answer<"held_seats/sign_in">["access"],
  backupFailed: false,
});

/** On a private server, someone who cannot start games. */
export const isOutsider = (): boolean => me.access === "stranger" || me.access === "guest";

export const newToken = (): string => bytesToHex(crypto.getRandomValues(new Uint8Array(24)));

export function noteProfile({ person, name, face }: Shapes["Profile"]): void {
  me.person = person;
  settings.name = name ?? settings.name;
  settings.face = face;
}

export async function describeMe(changes: { name?: string; face?: string }): Promise<void> {
  if (!backend.people) return void Object.assign(settings, changes);
  await backend.people.signUp();
  noteProfile(await askWithRetry("describe_me", changes));
}

export function deviceKind(): Question<"use_link">["kind"] {
  if (!matchMedia("(pointer: coarse)").matches) return "computer";
  return Math.min(screen.width, screen.height) < 600 ? "phone" : "tablet";
}
