// Even from source, the server needs the sandbox's worker and the course's files in `dist`.
import "../apps/server/build.ts";

await import("../apps/server/src/main.ts");
