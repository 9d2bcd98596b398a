import { mount } from "svelte";
import App from "../app/App.svelte";
import "../app/base.css";
import { liveAt } from "../server/home";
import { thisDevice } from "./device";
import { watchInstalling } from "./installing.svelte";
import { keepFiles } from "./offline.svelte";
import { canRunPython } from "./requirements";
import Status from "./Status.svelte";
import { startWorker } from "./service.svelte";
import Unsupported from "./Unsupported.svelte";

if (canRunPython()) {
  liveAt(thisDevice);
  watchInstalling();
  void keepFiles().then(startWorker);
  mount(App, { target: document.body });
  mount(Status, { target: document.body });
} else mount(Unsupported, { target: document.body });
