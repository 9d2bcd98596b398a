import { settings } from "../../store/settings.svelte";

let audio: AudioContext | undefined;

const tunes = { turn: [660, 880], step: [330], nudge: [880, 660, 880] };

/** iOS lets sound start only within a tap, and stops it again whenever the phone sleeps. */
export function wakeSound(): void {
  if (!settings.sound) return;
  audio ??= new AudioContext();
  if (audio.state !== "running") void audio.resume();
}

export function chime(tune: keyof typeof tunes): void {
  if (!settings.sound || audio?.state !== "running") return;
  for (const [place, frequency] of tunes[tune].entries()) {
    const [tone, volume] = [new OscillatorNode(audio, { frequency }), new GainNode(audio)];
    const start = audio.currentTime + place * 0.12;
    volume.gain.setValueAtTime(tune === "step" ? 0.02 : 0.06, start);
    volume.gain.exponentialRampToValueAtTime(0.001, start + 0.18);
    tone.connect(volume).connect(audio.destination);
    tone.start(start);
    tone.stop(start + 0.2);
  }
}

/** Flashes a message in the title while the tab is out of sight. Returns a way to stop. */
export function flashTitle(message: string): () => void {
  const call = `● ${message} · Kalooki`;
  const flash = () => {
    document.title = document.hidden && document.title === call ? "Kalooki" : call;
  };
  flash();
  const timer = setInterval(flash, 1000);
  return () => {
    clearInterval(timer);
    document.title = "Kalooki";
  };
}
