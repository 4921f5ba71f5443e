// Seals and opens messages for keys.py, with the pages' own code. Each line in is one request.

import { createInterface } from "node:readline";
import * as protocol from "../../docs/assets/phones/protocol.js";

const { Channel } = protocol;
const channels = [];
const bytes = (hex) => new Uint8Array(Buffer.from(hex, "hex"));
const hex = (message) => Buffer.from(message).toString("hex");
const keep = (channel) => [channels.push(channel) - 1, channel.topic, channel.code];

const requests = {
  ...protocol,
  toHost: (invitation, key) => keep(Channel.toHost(invitation, key)),
  toGuest: (invitation, key, call) =>
    keep(Channel.toGuest(invitation, key, protocol.senderOf(bytes(call)))),
  sealCall: (channel, call) => hex(channels[channel].sealCall(call)),
  sealReply: (channel, reply) => hex(channels[channel].sealReply(reply)),
  openCall: (channel, message) => channels[channel].openCall(bytes(message)),
  openReply: (channel, message) => channels[channel].openReply(bytes(message)),
};

for await (const line of createInterface({ input: process.stdin })) {
  const [name, ...parts] = JSON.parse(line);
  console.log(JSON.stringify(requests[name](...parts) ?? null));
}
