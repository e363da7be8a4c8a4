// Runs both sides from source. The server restarts, and the page updates, whenever a file changes.
import { spawn } from "node:child_process";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { createServer } from "vite";
import { root } from "./processes.js";

const serverPort = "8643";
const serverUrl = `http://127.0.0.1:${serverPort}`;

const web = await createServer({
  root: join(root, "apps/web"),
  server: { host: "127.0.0.1", proxy: { "/api": { target: serverUrl, ws: true } } },
  clearScreen: false,
});
await web.listen();
const webUrl = new URL(web.resolvedUrls!.local[0]!).origin;

const watch = ["watch", "--clear-screen=false", "--include", "packages/*/{src,content}/**"];
const server = spawn(
  process.execPath,
  [
    join(root, "node_modules/tsx/dist/cli.mjs"),
    ...watch,
    "scripts/dev-server.ts",
    "serve",
    "--port",
    serverPort,
  ],
  {
    cwd: root,
    // Work in progress stays away from real data.
    env: { HOWDAH_DATA: join(root, ".cache/dev-data"), ...process.env },
    stdio: ["ignore", "pipe", "inherit"],
  },
);
for (const signal of ["SIGINT", "SIGTERM"] as const) process.on(signal, () => server.kill(signal));
for await (const line of createInterface(server.stdout)) console.log(line.replace(serverUrl, webUrl));
await web.close();
