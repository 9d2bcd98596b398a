import { mount } from "svelte";
import App from "../app/App.svelte";
import "../ui/base.css";
import { ROUTES } from "../app/routes";
import { setBackend } from "../backend/backend";
import { pocketBackend } from "./backend";
import { watchInstalling } from "./installing.svelte";
import { keepFiles } from "./offline.svelte";
import { canRunPython } from "./requirements";
import Status from "./Status.svelte";
import { startWorker } from "./service.svelte";
import Unsupported from "./Unsupported.svelte";

/** An update removes this version's files, though this tab may stay open. */
const loadEveryPage = () => Promise.allSettled(ROUTES.map(({ page }) => page()));

if (canRunPython()) {
  setBackend(pocketBackend);
  watchInstalling();
  void keepFiles().then(startWorker).then(loadEveryPage);
  mount(App, { target: document.body });
  mount(Status, { target: document.body });
} else mount(Unsupported, { target: document.body });
