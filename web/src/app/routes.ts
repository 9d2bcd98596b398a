/**
 * Every page, by its path. The build writes the paths out for the server, which has no list.
 * The home page and the table come at once, and the others when they are first opened.
 */
import TablePage from "../features/play/TablePage.svelte";
import Home from "./Home.svelte";
import { type PathValues, ready, route } from "./routing";

const pastDeal = ({ table, deal }: PathValues) => ({ table, deal: Number(deal) });
const pastTurn = (trying: boolean) => (values: PathValues) => ({
  ...pastDeal(values),
  turn: Number(values.turn),
  trying,
});

export const ROUTES = [
  route("/", ready(Home)),
  route("/new", () => import("../features/play/NewTable.svelte")),
  route("/t/{table}", ready(TablePage)),
  route("/t/{table}/result", ready(TablePage), ({ table }) => ({ table, past: true })),
  route("/t/{table}/rules", () => import("../features/learn/Rules.svelte")),
  route("/t/{table}/deals/{deal}", () => import("../features/coach/ReplayPage.svelte"), pastDeal),
  route(
    "/t/{table}/deals/{deal}/turns/{turn}",
    () => import("../features/coach/TurnPage.svelte"),
    pastTurn(false),
  ),
  route(
    "/t/{table}/deals/{deal}/turns/{turn}/try",
    () => import("../features/coach/TurnPage.svelte"),
    pastTurn(true),
  ),
  route("/club", () => import("../features/club/NewClub.svelte")),
  route("/c/{club}", () => import("../features/club/ClubPage.svelte")),
  route("/c/{club}/standings", () => import("../features/club/StandingsPage.svelte")),
  route("/c/{club}/members", () => import("../features/club/MembersPage.svelte")),
  route("/c/{club}/chat", () => import("../features/club/ChatPage.svelte")),
  route("/c/{club}/pad", () => import("../features/pad/NewPad.svelte")),
  route("/me", () => import("../features/me/MePage.svelte")),
  route("/owner", () => import("../features/me/OwnerPage.svelte")),
  route("/server", () => import("../features/me/ServerPage.svelte")),
  route("/device", () => import("../features/me/DevicePage.svelte")),
  route("/device/{table}", () => import("../features/me/DevicePage.svelte")),
  route("/choose", () => import("../features/choose/ChoosePage.svelte")),
  route("/choose/{code}", () => import("../features/choose/ReceivedRules.svelte")),
  route("/pad", () => import("../features/pad/NewPad.svelte")),
  route("/p/{pad}", () => import("../features/pad/PadPage.svelte")),
  route(
    "/p/{pad}/result",
    () => import("../features/pad/PadPage.svelte"),
    ({ pad }) => ({ pad, past: true }),
  ),
  route("/p/{pad}/rules", () => import("../features/learn/Rules.svelte")),
  route("/today", () => import("../features/daily/TodayPage.svelte")),
  route("/progress", () => import("../features/progress/ProgressPage.svelte")),
  route("/puzzles", () => import("../features/puzzles/PuzzlesPage.svelte")),
  route("/puzzles/{name}", () => import("../features/puzzles/PuzzlePage.svelte")),
  route("/games", () => import("../features/games/GamesPage.svelte")),
  route("/learn", () => import("../features/learn/LearnPage.svelte")),
  route("/lesson", () => import("../features/learn/LessonPage.svelte")),
  route("/rules", () => import("../features/learn/Rules.svelte")),
  route("/advice", () => import("../features/learn/Advice.svelte")),
];
