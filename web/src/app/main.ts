import { mount } from "svelte";
import App from "./App.svelte";
import "../ui/base.css";
import { setBackend } from "../backend/backend";
import { server } from "../backend/http";
import { syncBelongings } from "../shared/belongings/syncing";
import { startPush } from "../shared/notifications/push.svelte";
import notifying from "./notifying?worker&url";

setBackend(server);
syncBelongings();
void startPush(notifying);
mount(App, { target: document.body });
