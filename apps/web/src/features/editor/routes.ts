import { route } from "../../workbench/route.ts";

export const referenceRoute = route("/reference");

/** A file of the API's or JavaScript's own declarations, where "go to definition" ends. Query: `line`, `column`. */
export const declarationRoute = route("/declarations/*path");
