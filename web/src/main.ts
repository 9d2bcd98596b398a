import { mount } from "svelte";
import App from "./app/App.svelte";
import "./app/base.css";
import { syncBelongings } from "./app/syncing";
import { liveAt } from "./server/home";
import { server } from "./server/http";

liveAt(server);
syncBelongings();
mount(App, { target: document.body });
