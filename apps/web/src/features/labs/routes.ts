import { route } from "../../workbench/route.ts";

/** Query: `tab`. */
export const labRoute = route("/labs/:labId");
