import { lines, seededRandom } from "./random.ts";

const ANIMALS = ["tiger", "elephant", "monkey", "heron", "buffalo", "pangolin", "deer", "owl"];
const VERBS = ["follows", "watches", "greets", "wakes", "feeds", "races", "forgets"];
const PLACES = ["river", "market", "temple", "harbour", "hill", "station"];

function sentences(seed: string, count: number): string {
  const { pickSkewed, pick } = seededRandom(seed);
  return lines(
    count,
    () =>
      `By the ${pick(PLACES)}, the ${pickSkewed(ANIMALS)} ${pickSkewed(VERBS)} the ${pick(ANIMALS)}${pickSkewed([".", "!"])}`,
  );
}

export const proseData: Record<string, string> = {
  "word-count/visible/story/morning.txt": sentences("morning", 4),
  "word-count/visible/story/evening.txt": sentences("evening", 4),
  // Long enough for the mapper to set its status.
  "word-count-v2/visible/story/text.txt": sentences("long story", 120),
  "chained-jobs/visible/story.txt": sentences("story", 12),
  "chained-jobs/hidden/longer.txt": sentences("longer story", 60),
  "streaming/visible/story.txt": sentences("streamed story", 8),
  "real-cluster/visible/story.txt": sentences("clustered story", 30),
  "real-cluster/hidden/longer.txt": sentences("longer clustered story", 60),
  ...Object.fromEntries(
    ["visible/tales/a", "visible/tales/b", "visible/tales/c", "hidden/fables/x", "hidden/fables/y"].map(
      (path, index) => [`tf-idf/${path}.txt`, sentences(path, 2 + index)],
    ),
  ),
};
