import type { ApiErrorBody } from "@howdah/protocol/api-error";
import { ApiError } from "../../http/api-error.ts";
import type { ApiClient } from "../../testing/api-client.ts";
import { type Declaration, isRoute } from "./schema.ts";

export interface Outcome {
  /** The error's code, if it was refused. */
  readonly refusal?: string;
  /** The answer or, for a topic, its first event. */
  readonly text: string;
}

const REFUSALS_OF_A_SOCKET: Record<string, string> = { 401: "signed-out", 404: "not-found" };

/** Calls a route, or subscribes to a topic. */
export async function tryOut(
  client: ApiClient,
  declaration: Declaration,
  input: Record<string, unknown>,
): Promise<Outcome> {
  if (isRoute(declaration)) {
    const response = await client.request(declaration, input);
    const text = await response.text();
    return { refusal: response.ok ? undefined : (JSON.parse(text) as ApiErrorBody).code, text };
  }
  try {
    for await (const event of await client.subscribe(declaration, input.params))
      return { text: JSON.stringify(event) };
    return { text: "" };
  } catch (error) {
    if (error instanceof ApiError) return { refusal: error.code, text: JSON.stringify(error.body) };
    const status = /^Unexpected server response: (\d+)/.exec((error as Error).message)?.[1];
    if (!status) throw error;
    return { refusal: REFUSALS_OF_A_SOCKET[status] ?? status, text: "" };
  }
}
