import { once } from "node:events";
import { type AddressInfo, connect, createServer, type Socket } from "node:net";
import { onTestFinished } from "vitest";

/** A stretch of network in front of one of the cluster's services, which a test can cut and mend. */
export async function relayTo(url: string) {
  const target = new URL(url);
  const sockets = new Set<Socket>();
  const lastRequests: RegExp[] = [];
  let isCut = false;
  const cut = () => {
    isCut = true;
    for (const socket of sockets) socket.destroy();
  };
  const server = createServer((near) => {
    if (isCut) return near.destroy();
    const far = connect(Number(target.port), "127.0.0.1");
    near.on("data", (request) => {
      if (!lastRequests[0]?.test(String(request))) return;
      lastRequests.shift();
      far.prependOnceListener("data", cut);
    });
    for (const [from, to] of [
      [near, far],
      [far, near],
    ] as const) {
      sockets.add(from);
      from.on("error", () => to.destroy()).on("close", () => sockets.delete(from));
      from.pipe(to);
    }
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => {
    cut();
    server.close();
  });
  return {
    hostMap: { [target.host]: `127.0.0.1:${(server.address() as AddressInfo).port}` },
    cut,
    /** For each pattern in turn, the next request that matches gets through, and the cut loses its answer. */
    cutAfter: (...requests: RegExp[]) => void lastRequests.push(...requests),
    mend: () => {
      isCut = false;
    },
  };
}
