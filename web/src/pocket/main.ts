import { mount } from "svelte";
import App from "../app/App.svelte";
import "../app/base.css";
import { liveAt } from "../server/home";
import { thisDevice } from "./device";
import { watchInstalling } from "./installing.svelte";
import { keepFiles } from "./offline.svelte";
import Status from "./Status.svelte";
import { startWorker } from "./service.svelte";

liveAt(thisDevice);
watchInstalling();
void keepFiles().then(startWorker);
mount(App, { target: document.body });
mount(Status, { target: document.body });
