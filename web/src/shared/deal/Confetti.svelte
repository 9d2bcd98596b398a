<script lang="ts">
/** It falls once, and is then gone. */
let { pieces }: { pieces: number } = $props();
const COLOURS = ["#ffc83d", "#ff6b6b", "#ffffff", "#7ed3a8", "#8ab8ff"];

function fall(piece: HTMLElement) {
  const [drift, turns] = [Math.random() - 0.5, 2 + 4 * Math.random()];
  const end = `translate(${drift * 30}vw, 105vh) rotate3d(1, ${drift}, 1, ${turns}turn)`;
  const timing = { duration: 1800 + 1200 * Math.random(), delay: 12 * pieces * Math.random() };
  piece.style.left = `${100 * Math.random()}%`;
  piece.animate([{ transform: "none" }, { transform: end }], { ...timing, easing: "ease-in" });
}
</script>

<div aria-hidden="true" data-confetti={pieces}>
  {#each { length: pieces }, place}<i style:background={COLOURS[place % COLOURS.length]} {@attach fall}></i>{/each}
</div>

<style>
  div {
    position: absolute;
    inset: 0;
    z-index: 3;
    overflow: hidden;
    pointer-events: none;
  }

  i {
    position: absolute;
    top: -20px;
    width: 9px;
    height: 14px;
    border-radius: 2px;
  }
</style>
