/** Every page, by its path. The build writes the paths out for the server, which has no list. */
import ChoosePage from "../features/choose/ChoosePage.svelte";
import ReceivedRules from "../features/choose/ReceivedRules.svelte";
import ClubPage from "../features/club/ClubPage.svelte";
import MembersPage from "../features/club/MembersPage.svelte";
import NewClub from "../features/club/NewClub.svelte";
import StandingsPage from "../features/club/StandingsPage.svelte";
import ReplayPage from "../features/coach/ReplayPage.svelte";
import TurnPage from "../features/coach/TurnPage.svelte";
import TodayPage from "../features/daily/TodayPage.svelte";
import Advice from "../features/learn/Advice.svelte";
import LessonPage from "../features/learn/LessonPage.svelte";
import Rules from "../features/learn/Rules.svelte";
import DevicePage from "../features/me/DevicePage.svelte";
import MePage from "../features/me/MePage.svelte";
import NewPad from "../features/pad/NewPad.svelte";
import PadPage from "../features/pad/PadPage.svelte";
import NewTable from "../features/play/NewTable.svelte";
import TablePage from "../features/play/TablePage.svelte";
import ProgressPage from "../features/progress/ProgressPage.svelte";
import PuzzlePage from "../features/puzzles/PuzzlePage.svelte";
import PuzzlesPage from "../features/puzzles/PuzzlesPage.svelte";
import Home from "./Home.svelte";
import { type PathValues, route } from "./routing";

const pastDeal = ({ table, deal }: PathValues) => ({ table, deal: Number(deal) });
const pastTurn = (trying: boolean) => (values: PathValues) => ({
  ...pastDeal(values),
  turn: Number(values.turn),
  trying,
});

export const ROUTES = [
  route("/", Home),
  route("/new", NewTable),
  route("/t/{table}", TablePage),
  route("/t/{table}/result", TablePage, ({ table }) => ({ table, past: true })),
  route("/t/{table}/rules", Rules),
  route("/t/{table}/deals/{deal}", ReplayPage, pastDeal),
  route("/t/{table}/deals/{deal}/turns/{turn}", TurnPage, pastTurn(false)),
  route("/t/{table}/deals/{deal}/turns/{turn}/try", TurnPage, pastTurn(true)),
  route("/club", NewClub),
  route("/c/{club}", ClubPage),
  route("/c/{club}/standings", StandingsPage),
  route("/c/{club}/members", MembersPage),
  route("/c/{club}/pad", NewPad),
  route("/me", MePage),
  route("/device", DevicePage),
  route("/device/{table}", DevicePage),
  route("/choose", ChoosePage),
  route("/choose/{code}", ReceivedRules),
  route("/pad", NewPad),
  route("/p/{pad}", PadPage),
  route("/p/{pad}/rules", Rules),
  route("/today", TodayPage),
  route("/progress", ProgressPage),
  route("/puzzles", PuzzlesPage),
  route("/puzzles/{name}", PuzzlePage),
  route("/learn", LessonPage),
  route("/rules", Rules),
  route("/advice", Advice),
];
