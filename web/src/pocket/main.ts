import { mount } from "svelte";
import App from "../app/App.svelte";
import "../ui/base.css";
import { setBackend } from "../backend/backend";
import { pocketBackend } from "./backend";
import { watchInstalling } from "./installing.svelte";
import { keepFiles } from "./offline.svelte";
import { canRunPython } from "./requirements";
import Status from "./Status.svelte";
import { startWorker } from "./service.svelte";
import Unsupported from "./Unsupported.svelte";

if (canRunPython()) {
  setBackend(pocketBackend);
  watchInstalling();
  void keepFiles().then(startWorker);
  mount(App, { target: document.body });
  mount(Status, { target: document.body });
} else mount(Unsupported, { target: document.body });
