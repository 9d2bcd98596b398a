import { WebSocket as ReconnectingSocket } from "partysocket";
import type { ErrorJson } from "../api/types";
import type { Backend } from "./backend";
import { post, signedInToken, signUp } from "./signing-in";

export const server: Backend = {
  async send(request, question, seconds) {
    await signedInToken();
    const reply = await post(request, question, seconds);
    if (!reply.ok && (reply.answer as ErrorJson).words?.key === "errors.signed-out")
      location.reload();
    return reply;
  },

  watch(kind, id) {
    const address = `${location.origin.replace("http", "ws")}/ui/${kind}s/${id}/socket`;
    const delays = { minReconnectionDelay: 400, maxReconnectionDelay: 3000 };
    return new ReconnectingSocket(address, [], { ...delays, maxEnqueuedMessages: 0 });
  },

  people: { token: signedInToken, signUp },
};
