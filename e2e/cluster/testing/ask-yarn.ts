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

/** Not its state, which is KILLED or FINISHED for a failed job, by whether the kill or its own end came first. */
export async function finalStatusOf(applicationId: string) {
  return (await askYarn(`/ws/v1/cluster/apps/${applicationId}`)).app.finalStatus;
}
