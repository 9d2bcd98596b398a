import { mount } from "svelte";
import App from "./app/App.svelte";
import "./app/base.css";
import { liveAt } from "./server/home";
import { server } from "./server/http";

liveAt(server);
mount(App, { target: document.body });
