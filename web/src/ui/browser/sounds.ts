/** The table's sounds. They are made here, so there is nothing to download. */
import { settings } from "../../store/settings.svelte";

/** A card's sound is a burst of noise: its start, its length, its pitch and its loudness. */
type Rustle = [start: number, seconds: number, hertz: number, volume: number];

const RUSTLES = {
  slide: [[0, 0.16, 3400, 0.22]],
  lay: [
    [0, 0.05, 1900, 0.5],
    [0.01, 0.08, 320, 0.7],
  ],
  shuffle: Array.from({ length: 16 }, (_, at): Rustle => [at * 0.032, 0.04, 2200 + 90 * at, 0.25]),
} satisfies Record<string, Rustle[]>;

const TUNES = {
  turn: [660, 880],
  nudge: [880, 660, 880],
  lost: [392, 330],
  won: [523, 659, 784, 1047],
  triumph: [523, 659, 784, 1047, 784, 1047, 1319, 1568],
};

export type Sound = keyof typeof RUSTLES | keyof typeof TUNES;

let audio: AudioContext | undefined;
let noise: AudioBuffer | undefined;

/** iOS lets sound start only within a tap, and stops it again whenever the phone sleeps. */
export function wakeSound(): void {
  if (!settings.sound) return;
  audio ??= new AudioContext();
  if (audio.state !== "running") void audio.resume().catch(() => {});
}

export function playSound(sound: Sound): void {
  if (!settings.sound) return;
  // Before the first tap, a browser refuses to buzz and says so in its console.
  if ((sound === "turn" || sound === "nudge") && audio) navigator.vibrate?.(60);
  if (audio?.state !== "running") return;
  if (sound in TUNES) {
    for (const [place, frequency] of TUNES[sound as keyof typeof TUNES].entries())
      fade(new OscillatorNode(audio, { frequency, type: "triangle" }), place * 0.11, 0.35, 0.09);
    return;
  }
  noise ??= noiseFor(audio);
  for (const [start, seconds, frequency, volume] of RUSTLES[sound as keyof typeof RUSTLES]) {
    const band = new BiquadFilterNode(audio, { type: "bandpass", frequency, Q: 0.8 });
    fade(new AudioBufferSourceNode(audio, { buffer: noise }), start, seconds, volume, band);
  }
}

function noiseFor({ sampleRate }: AudioContext): AudioBuffer {
  const buffer = new AudioBuffer({ length: sampleRate / 4, sampleRate });
  buffer.getChannelData(0).set(Array.from({ length: buffer.length }, () => 2 * Math.random() - 1));
  return buffer;
}

function fade(
  source: AudioScheduledSourceNode,
  delay: number,
  seconds: number,
  volume: number,
  filter?: AudioNode,
): void {
  const [{ context }, start] = [source, source.context.currentTime + delay];
  const level = new GainNode(context, { gain: 0 });
  level.gain.setValueAtTime(0, start);
  level.gain.linearRampToValueAtTime(volume, start + Math.min(0.02, seconds / 8));
  level.gain.exponentialRampToValueAtTime(0.001, start + seconds);
  (filter ? source.connect(filter) : source).connect(level).connect(context.destination);
  source.start(start);
  source.stop(start + seconds);
}
