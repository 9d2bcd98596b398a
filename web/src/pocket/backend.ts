import type { Message, Question } from "../api/types";
import type { Backend } from "../backend/backend";
import { AppError } from "../ui/errors";
import { pocketMessage } from "../words/pocket";
import { transfer } from "./files.svelte";
import Installing from "./Installing.svelte";
import { askToKeep } from "./installing.svelte";
import SafariNotice from "./SafariNotice.svelte";
import SaveAndRestore from "./SaveAndRestore.svelte";
import { answerOf, askWorker, service, untilReady } from "./service.svelte";
import { WorkerSocket } from "./socket";
import { diagnose, erase, heldSeats, withRetry } from "./store";

function explain(error: unknown): Message {
  service.storage = diagnose(error);
  return pocketMessage(service.storage);
}

export const pocketBackend: Backend = {
  async send(request, question) {
    if (request.startsWith("create_")) askToKeep();
    if (request === "sharing")
      return { ok: true, answer: { shared: false, tunnel: null, owner: false } };
    if (request !== "my_seats") return askWorker(request, question);
    // The home page asks this at once, and need not wait for Python.
    const { hold, forget } = question as Question<"my_seats">;
    try {
      return {
        ok: true,
        answer: { seats: await withRetry(() => heldSeats(hold, forget)), unknown: [] },
      };
    } catch (error) {
      return { ok: false, answer: { error: "storage", words: explain(error) } };
    }
  },
  watch: (_, id) => new WorkerSocket(id),
  device: {
    isReady: () => service.ready,
    untilReady,
    restores: () => transfer.restores,
    record: (table) => answerOf("download_record", { table }),
    erase: (table) =>
      withRetry(() => erase(table)).catch((error) => Promise.reject(new AppError(explain(error)))),
    needsServer: pocketMessage("needs-server"),
    Notice: SafariNotice,
    Installing,
    SaveAndRestore,
  },
};
