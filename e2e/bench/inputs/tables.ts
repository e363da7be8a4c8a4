import { join } from "node:path";
import { seededRandom } from "../../real-hadoop/seeded-random.ts";
import { writeLines } from "./write-lines.ts";

function tenOf(item: (index: number) => string | number): string {
  return Array.from({ length: 10 }, (_, index) => item(index)).join(" ");
}

export function numbers(folder: string): void {
  const random = seededRandom(1);
  writeLines(join(folder, "numbers.txt"), 5_000_000, () => tenOf(() => random(100)));
}

export function distinctWords(folder: string): void {
  // Multiplying by an odd number permutes the 32-bit integers, so no word comes twice.
  const wordAt = (index: number): string => (Math.imul(index, 0x9e3779b1) >>> 0).toString(36);
  writeLines(join(folder, "words.txt"), 2_000_000, (line) => tenOf((index) => wordAt(line * 10 + index)));
}

/** "page TAB rank;link,link". Low-numbered pages draw most of the links, as popular pages do. */
function writeLinks(folder: string, pages: number): void {
  const random = seededRandom(2);
  writeLines(join(folder, "links.txt"), pages, (page) => {
    const targets = Array.from({ length: 1 + random(15) }, () => random(1 + random(pages)));
    return `${page}\t1000000;${targets.join(",")}`;
  });
}

export function links(folder: string, megabytes: number): void {
  writeLinks(folder, 14_000 * megabytes);
}

export function fewLinks(folder: string): void {
  writeLinks(folder, 10_000);
}

/** "station,day,tenths of a degree". */
export function readings(folder: string, megabytes: number): void {
  const random = seededRandom(3);
  writeLines(join(folder, "readings.csv"), 35_000 * megabytes, () => {
    const day = new Date(Date.UTC(2000, 0, 1 + random(9000))).toISOString().slice(0, 10);
    return `station-${random(20_000)},${day},${random(800) - 400}`;
  });
}

/** "customer,name" and "order,customer,cents". */
export function orders(folder: string, megabytes: number): void {
  const random = seededRandom(4);
  const customers = 4500 * megabytes;
  writeLines(join(folder, "customers.csv"), customers, (id) => `${id},name-${random(2 ** 30).toString(36)}`);
  writeLines(
    join(folder, "orders.csv"),
    10 * customers,
    (id) => `${id},${random(customers)},${random(100_000)}`,
  );
}
