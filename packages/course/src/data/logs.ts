import { lines, seededRandom } from "./random.ts";

const QUERIES = ["weather", "train times", "bubble tea", "typhoon", "night market", "baseball", "hadoop"];

/** Hour, user and query. */
function searches(seed: string, count: number): string {
  const random = seededRandom(seed);
  return lines(count, (index) => {
    const hour = String(8 + Math.floor((index * 4) / count)).padStart(2, "0");
    return `${hour}:00,user${1 + random.below(5)},${random.pickSkewed(QUERIES)}`;
  });
}

export const logData: Record<string, string> = {
  "why-mapreduce/visible/searches.txt": searches("searches", 16),
  "why-mapreduce/hidden/more-searches.txt": searches("more searches", 200),
};
