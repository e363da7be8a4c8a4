import { z } from "zod";
import { route } from "./route.ts";

/** Errors, with status 503: `disk-full`, as soon as the disk is down to its reserve. */
export const getHealth = route({
  method: "GET",
  path: "/health",
  summary: "Whether the server answers, can read its database and has room on its disk",
  access: "anyone",
  response: z.object({ status: z.literal("ok") }),
});
