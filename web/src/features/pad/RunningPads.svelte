<script lang="ts">
import { guardTaps } from "../../ui/browser/taps";
import ListRow from "../../ui/ListRow.svelte";
import { padWords } from "../../words/pad";
import { type MyPad, myPads } from "./model/pads";
import { namesOn } from "./model/words";

/** For the home page: this evening's pad. The page of pads lists the rest, and any error. */
const EVENING = 12 * 3600;
let pads = $state.raw<MyPad[]>([]);

myPads(3).then(
  (found) => {
    const since = Date.now() / 1000 - EVENING;
    pads = found.pads
      .filter(
        ({ status, started, rematch }) => status !== "finished" && !rematch && started > since,
      )
      .slice(0, 1);
    if (pads.length) guardTaps();
  },
  () => {},
);
</script>

{#each pads as pad (pad.pad)}
  <div data-running-pad>
    <ListRow href="/p/{pad.pad}" names={namesOn(pad).join(", ")} note={padWords("title")} standing={padWords("resume")} />
  </div>
{/each}
