import { findMatches } from "./find-matches.ts";

addEventListener("message", ({ data }: MessageEvent<Parameters<typeof findMatches>>) =>
  postMessage(findMatches(...data)),
);
