import { lines, seededRandom } from "./random.ts";

const CITIES = ["Taipei", "Taichung", "Tainan", "Kaohsiung", "Hsinchu", "Hualien"];

/** Two tables. The first customer has no orders, and some orders have no customer. */
function shop(folder: string, customers: number, orders: number): [string, string][] {
  const random = seededRandom(folder);
  const tables = {
    "customers.csv": lines(customers, (index) => `c${index + 1},${random.pick(CITIES)}`),
    "orders.csv": lines(
      orders,
      (index) => `o${index + 1},c${2 + random.below(customers)},${10 * (5 + random.below(95))}`,
    ),
  };
  return ["reduce-side-join", "map-side-join"].flatMap((lab) =>
    Object.entries(tables).map(([name, text]): [string, string] => [`${lab}/${folder}/${name}`, text]),
  );
}

export const shopData: Record<string, string> = Object.fromEntries([
  ...shop("visible/shop", 6, 20),
  ...shop("hidden/larger-shop", 25, 100),
]);
