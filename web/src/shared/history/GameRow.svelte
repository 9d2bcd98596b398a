<script lang="ts">
import type { Shapes } from "../../api/types";
import { waiting } from "../../backend/waiting.svelte";
import { hrefOf } from "../../ui/browser/address";
import ListRow from "../../ui/ListRow.svelte";
import { dayInWords } from "../../words/daily";
import { dateOf, figure, t, timeLeft } from "../../words/i18n";
import { faceAt } from "../../words/players";
import { unusualName } from "../rules/words";
import { titleOf } from "./links";

type Props = { game: Shapes["Game"]; remark?: string | false; onremove?: () => void };
let { game, remark, onremove }: Props = $props();
const { table, seats, status, kind, daily, turn_left } = $derived(game);
const other = $derived(seats.findIndex(({ name }, seat) => seat !== game.seat && name));
const when = $derived.by(() => {
  if (turn_left) return t("time-left", { time: timeLeft(turn_left) });
  return daily ? dayInWords(daily.day, { dateStyle: "medium" }) : dateOf(game.updated);
});

/** The row has the whole name too. */
const firstName = (name: string) => [...name.split(" ")[0]].slice(0, 10).join("");

const standing = $derived.by(() => {
  const { my_turn, to_move, score, seat, one_device, winners } = game;
  if (one_device) return status === "finished" ? "" : t("resume");
  if (seat === null) return t("a-record");
  if (kind === "practice") return t("practice");
  if (my_turn) return t("your-turn");
  if (seats.some(({ name }) => name === null) && status !== "finished") return t("not-begun");
  const mover = turn_left && seats[to_move ?? -1]?.name;
  if (status !== "finished")
    return mover ? t("their-turn", { name: firstName(mover) }) : t("resume");
  return winners.includes(seat)
    ? t("won")
    : t("points-short", { points: figure(score.totals[seat]) });
});
</script>

<ListRow
  href={hrefOf(`/t/${table}${kind === "match" && status === "finished" ? "/result" : ""}`)}
  face={other < 0 ? null : faceAt({ ...seats[other], face: game.faces[other] }, other)}
  names={titleOf(game)}
  note={[unusualName(game.rules), when, remark].filter(Boolean).join(" · ")}
  {standing}
  urgent={game.my_turn && !game.one_device}
  unread={waiting.unread.includes(table)}
  {onremove}
/>
