// A Nostr relay on loopback, made of the @nostr-relay packages and a store in memory. It prints its port.
//   node relay.js [PORT [CERTIFICATE KEY]]
import { readFileSync } from "node:fs";
import http from "node:http";
import https from "node:https";
import { EventRepository, EventUtils } from "@nostr-relay/common";
import { NostrRelay } from "@nostr-relay/core";
import { Validator } from "@nostr-relay/validator";
import { WebSocketServer } from "ws";

class MemoryStore extends EventRepository {
  events = new Map();

  isSearchSupported() {
    return false;
  }

  upsert(event) {
    const address = [event.kind, event.pubkey, EventUtils.extractDTagValue(event)].join();
    const kept = this.events.get(address);
    const isNewer =
      !kept || event.created_at > kept.created_at || (event.created_at === kept.created_at && event.id < kept.id);
    if (isNewer) this.events.set(address, event);
    return { isDuplicate: !isNewer };
  }

  find(filter) {
    return [...this.events.values()].filter((event) => EventUtils.isMatchingFilter(event, filter));
  }

  async destroy() {}
}

const [port = 0, certificate, key] = process.argv.slice(2);
const relay = new NostrRelay(new MemoryStore(), { eventHandlingResultCacheTtl: 0, filterResultCacheTtl: 0 });
const validator = new Validator();
const server = certificate
  ? https.createServer({ cert: readFileSync(certificate), key: readFileSync(key) })
  : http.createServer();

new WebSocketServer({ server }).on("connection", (socket) => {
  relay.handleConnection(socket);
  socket.on("close", () => relay.handleDisconnect(socket));
  socket.on("error", () => socket.terminate());
  socket.on("message", async (data) => {
    try {
      await relay.handleMessage(socket, await validator.validateIncomingMessage(data));
    } catch (error) {
      socket.send(JSON.stringify(["NOTICE", error.message]));
    }
  });
});
server.listen(Number(port), process.env.RELAY_ADDRESS ?? "127.0.0.1", () => console.log(server.address().port));
