import { mount } from "svelte";
import App from "./App.svelte";
import "../ui/base.css";
import { setBackend } from "../backend/backend";
import { server } from "../backend/http";
import { syncBelongings } from "../shared/belongings/syncing";

setBackend(server);
syncBelongings();
mount(App, { target: document.body });
