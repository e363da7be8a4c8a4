import { expect } from "vitest";
import { clusterAddresses, SUPERUSER } from "../../real-hadoop/cluster/cluster-folder.ts";

/** Asks the ResourceManager directly, as the cluster's operator would. */
export async function askYarn(path: string, method = "GET") {
  const response = await fetch(`${clusterAddresses().resourceManagerUrl}${path}?user.name=${SUPERUSER}`, {
    method,
    headers: { accept: "application/json" },
  });
  expect(response.status, path).toBe(200);
  return method === "GET" ? response.json() : undefined;
}

export async function applicationState(applicationId: string) {
  return (await askYarn(`/ws/v1/cluster/apps/${applicationId}/state`)).state;
}
