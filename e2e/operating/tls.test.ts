import { execFileSync, spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { request } from "node:https";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { json } from "node:stream/consumers";
import { signIn } from "@howdah/protocol/accounts";
import { getSharedUrls } from "@howdah/protocol/classes";
import { socketPath } from "@howdah/protocol/socket";
import { temporaryPath } from "@howdah/storage/testing/temporary-data-folder";
import { expect, onTestFinished, test } from "vitest";
import { builtCli, HowdahProcess } from "../browser/support/howdah-process.ts";

const NAME = "class.test";
const hasOpenSsl = spawnSync("openssl", ["version"]).status === 0;

function makeCertificate(folder = temporaryPath()) {
  const [cert, key] = [join(folder, "cert.pem"), join(folder, "key.pem")];
  const options = `req -x509 -nodes -newkey ec -pkeyopt ec_paramgen_curve:P-256 -subj /CN=${NAME} -addext subjectAltName=DNS:${NAME}`;
  execFileSync("openssl", [...options.split(" "), "-out", cert, "-keyout", key], { stdio: "ignore" });
  return { cert, key, ca: readFileSync(cert) };
}

test.runIf(hasOpenSsl)(
  "with a certificate, the server speaks HTTPS under its name, and takes up a renewal",
  async () => {
    const folder = temporaryPath();
    const { cert, key, ca } = makeCertificate(folder);
    const args = ["--data", temporaryPath(), "serve", "--port=0", "--tls-cert", cert, "--tls-key", key];
    const server = spawn(process.execPath, [builtCli, ...args], { stdio: ["ignore", "pipe", "ignore"] });
    onTestFinished(() => void server.kill("SIGKILL"));
    let link: URL | null = null;
    for await (const line of createInterface(server.stdout)) {
      link = URL.parse(line.trim());
      if (link) break;
    }
    const { origin, host, port, hash } = link!;
    expect(origin).toBe(`https://${NAME}:${port}`);
    const send = (path: string, { headers, ...options }) =>
      request({
        host: "127.0.0.1",
        port,
        path,
        ca,
        agent: false,
        headers: { host, origin, ...headers },
        ...options,
      });

    const headers = { "content-type": "application/json" };
    const signingIn = send(`/api${signIn.path}`, { method: signIn.method, headers });
    const [response] = await once(signingIn.end(JSON.stringify({ token: hash.slice(1) })), "response");
    const [cookie, ...attributes] = response.resume().headers["set-cookie"][0].split("; ");
    expect(attributes).toEqual(expect.arrayContaining(["Secure", "HttpOnly"]));

    const [shared] = await once(send(`/api${getSharedUrls.path}`, { headers: { cookie } }).end(), "response");
    expect(await json(shared), "the address on students' slips").toEqual([origin]);

    const upgrade = { connection: "upgrade", upgrade: "websocket", "sec-websocket-version": 13 };
    const opening = send(socketPath, {
      headers: { ...upgrade, cookie, "sec-websocket-key": btoa("sixteen letters.") },
    });
    const [, socket] = await once(opening.end(), "upgrade");
    socket.on("error", () => {});

    const renewed = makeCertificate(folder);
    const health = async () =>
      (await once(send("/api/health", { ca: renewed.ca }).end(), "response"))[0].resume().statusCode;
    await expect.poll(health, { timeout: 60_000 }).toBe(200);

    server.kill();
    expect(await once(server, "exit")).toEqual([0, null]);
  },
);

test.runIf(hasOpenSsl)("a key that is missing, or is another certificate's, is explained", async () => {
  const { cert } = makeCertificate();
  const howdah = new HowdahProcess(temporaryPath());
  for (const key of [makeCertificate().key, `${cert}.missing`]) {
    await expect(howdah.cli("serve", "--port=0", "--tls-cert", cert, "--tls-key", key)).rejects.toThrow(
      "howdah: Cannot use the certificate",
    );
  }
});
