import { createECDH, createPublicKey, randomBytes, verify } from "node:crypto";
import { once } from "node:events";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { buffer } from "node:stream/consumers";
import ece from "http_ece";

/** A push service and a device in one, on loopback: it checks the sender's signature and decrypts what it gets. */
export async function startPushService() {
  const keys = createECDH("prime256v1");
  const [p256dh, auth] = [keys.generateKeys("base64url"), randomBytes(16).toString("base64url")];
  const state = {
    received: [] as unknown[],
    senderKey: "",
    tokens: new Set<string>(),
    urgency: "",
    attempts: 0,
    status: 201,
    headers: {},
    body: "",
  };

  const server = createServer(async (request, response) => {
    state.attempts++;
    const body = await buffer(request);
    const [, signed, signature, senderKey] = /^vapid t=(.+)\.(.+), k=(.+)$/.exec(
      request.headers.authorization!,
    )!;
    const point = Buffer.from(senderKey, "base64url");
    const key = createPublicKey({
      format: "jwk",
      key: {
        kty: "EC",
        crv: "P-256",
        x: point.toString("base64url", 1, 33),
        y: point.toString("base64url", 33),
      },
    });
    if (
      !verify(
        "sha256",
        Buffer.from(signed),
        { key, dsaEncoding: "ieee-p1363" },
        Buffer.from(signature, "base64url"),
      )
    )
      return response.writeHead(401).end();
    state.senderKey = senderKey;
    state.tokens.add(signature);
    state.urgency = String(request.headers.urgency);
    if (state.status === 201)
      state.received.push(
        JSON.parse(ece.decrypt(body, { version: "aes128gcm", privateKey: keys, authSecret: auth })),
      );
    response.writeHead(state.status, state.headers).end(state.body);
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  const origin = `http://127.0.0.1:${(server.address() as AddressInfo).port}`;
  return Object.assign(state, {
    origin,
    subscription: { endpoint: `${origin}/device`, p256dh, auth },
    close: () => void server.close(),
  });
}
