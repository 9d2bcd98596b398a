<script lang="ts" module>
const paths = {
  menu: "M4 7h16M4 12h16M4 17h16",
  close: "M6 6l12 12M18 6 6 18",
  undo: "M9 5 4 10l5 5M4 10h10a5 5 0 0 1 0 10h-3",
  erase: "M9 5h12v14H9l-7-7zM12 9l6 6M18 9l-6 6",
  sort: "M7 4v16m-3-3 3 3 3-3M13 6h3M13 12h5M13 18h7",
  hint: "M9 18h6M10 21h4M9 15c0-2-3-3-3-6a6 6 0 0 1 12 0c0 3-3 4-3 6z",
  smile: "M3 12a9 9 0 1 0 18 0 9 9 0 0 0-18 0M8 14q4 4 8 0M9 9v1M15 9v1",
  chat: "M4 5h16v11H10l-4 4v-4H4z",
  send: "M4 12 20 4l-5 16-3-6zM12 14l8-10",
  sound: "M4 9v6h4l5 4V5L8 9zM16 9q2.5 3 0 6M19 6q5 6 0 12",
  mute: "M4 9v6h4l5 4V5L8 9zM17 9l5 6M22 9l-5 6",
  people: "M5 8a3 3 0 1 0 6 0 3 3 0 0 0-6 0M2 20q0-6 6-6t6 6M15 5a3 3 0 0 1 0 6M17 14q5 1 5 6",
  book: "M12 6Q8 3 3 5v14q5-2 9 1 4-3 9-1V5q-5-2-9 1v14",
  pad: "M5 4h14v17H5zM9 2v4M15 2v4M9 11h6M9 16h4",
  hide: "M2 12q10-13 20 0-10 13-20 0M9 12a3 3 0 1 0 6 0 3 3 0 0 0-6 0M4 20 20 4",
  check: "m5 13 4 4L19 7",
  offline: "M10 3a9 9 0 1 0 11 11A8 8 0 0 1 10 3z",
  computer: "M4 5h16v11H4zM9 20h6M12 16v4",
  cards: "M11 3h10v16H11zM11 6 2 8l4 14 8-3",
  calendar: "M4 6h16v14H4zM4 11h16M8 3v5M16 3v5",
  flame: "M12 3c0 5 6 6 6 12a6 6 0 0 1-12 0c0-2 1-4 2-5 0 2 1 3 2 3 1-3-1-6 2-10z",
  play: "M8 5v14l11-7z",
  pause: "M8 5v14M16 5v14",
  back: "m15 5-7 7 7 7",
  forward: "m9 5 7 7-7 7",
  settings: "M4 7h9m4 0h3M4 17h3m4 0h9M13 4v6h4V4zM7 14v6h4v-6z",
};
</script>

<script lang="ts">
let { name, size = 22 }: { name: keyof typeof paths; size?: number } = $props();
</script>

<svg viewBox="0 0 24 24" width={size} height={size} aria-hidden="true"><path d={paths[name]} /></svg>

<style>
  svg {
    flex: none;
    fill: none;
    stroke: currentColor;
    stroke-linecap: round;
    stroke-linejoin: round;
    stroke-width: 2;
  }
</style>
