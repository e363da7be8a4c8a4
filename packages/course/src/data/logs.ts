import { lines, seededRandom } from "./random.ts";

const QUERIES = ["weather", "train times", "bubble tea", "typhoon", "night market", "baseball", "hadoop"];
const PAGES = ["/home", "/news", "/shop", "/help"];

/** Hour, user and query. */
function searches(seed: string, count: number): string {
  const random = seededRandom(seed);
  return lines(count, (index) => {
    const hour = String(8 + Math.floor(4 * Math.sqrt(index / count))).padStart(2, "0");
    return `${hour}:00,user${1 + random.below(5)},${random.pickSkewed(QUERIES)}`;
  });
}

function visits(seed: string, count: number): string {
  const random = seededRandom(seed);
  return lines(count, () => `user${1 + random.below(9)} ${random.pickSkewed(PAGES)}`);
}

/** Page and bytes. Every seventh line has the next of `damages` in place of its bytes. */
function traffic(seed: string, count: number, damages: readonly string[]): string {
  const random = seededRandom(seed);
  return lines(count, (index) => {
    const damage = index % 7 === 6 ? damages[Math.floor(index / 7) % damages.length] : undefined;
    return `${random.pickSkewed(PAGES)}${damage ?? ` ${200 + random.below(5000)}`}`;
  });
}

/** Video and views, which often tie. */
function videos(first: number, count: number): string {
  const random = seededRandom(`videos from ${first}`);
  return lines(count, (index) => `video${first + index},${50 * (1 + random.below(1 + random.below(60)))}`);
}

export const logData: Record<string, string> = {
  "why-mapreduce/visible/searches.txt": searches("searches", 16),
  "why-mapreduce/hidden/more-searches.txt": searches("more searches", 200),
  "combiners/visible/visits/monday.txt": visits("monday", 45),
  "combiners/visible/visits/tuesday.txt": visits("tuesday", 45),
  "combiners/hidden/sunday.txt": visits("sunday", 200),
  "failures/visible/traffic/server1.txt": traffic("server 1", 20, [" -"]),
  "failures/visible/traffic/server2.txt": traffic("server 2", 20, [""]),
  "failures/visible/traffic/server3.txt": traffic("server 3", 20, []),
  "failures/hidden/worse.txt": traffic("worse", 70, [" 12kb", " ", " 1.5", " 30 40"]),
  "top-n/visible/videos/music.txt": videos(100, 30),
  "top-n/visible/videos/sport.txt": videos(200, 30),
  "top-n/hidden/many/cooking.txt": videos(300, 100),
  "top-n/hidden/many/travel.txt": videos(400, 100),
};
