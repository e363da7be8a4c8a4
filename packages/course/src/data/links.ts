import { lines, seededRandom } from "./random.ts";

/** Page, rank and links. Early pages get the most links, and the last gets none. */
function web(count: number): string {
  const random = seededRandom(`web of ${count}`);
  const pages = Array.from({ length: count }, (_, index) => `p${index + 1}`);
  return lines(count, (index) => {
    const others = pages.slice(0, -1).filter((page) => page !== pages[index]);
    const links = new Set(Array.from({ length: 2 + random.below(3) }, () => random.pickSkewed(others)));
    return `${pages[index]}\t1\t${[...links].join(",")}`;
  });
}

export const linkData: Record<string, string> = {
  "pagerank/visible/web.txt": web(8),
  "pagerank/hidden/larger.txt": web(50),
};
