import { lines, seededRandom } from "./random.ts";

const USUAL_CELSIUS = { Taipei: 23, Tainan: 25, Hualien: 24, Alishan: 11, Yushan: -9 };
type Station = keyof typeof USUAL_CELSIUS;
const STATIONS = Object.keys(USUAL_CELSIUS) as Station[];
const HEADER = "station,date,celsius\n";

/** Station, date and temperature, over three years. No two lines share a date, and they are in no order. */
function readings(seed: string, count: number, stations = STATIONS): string {
  const random = seededRandom(seed);
  const freeDays = Array.from({ length: 3 * 365 }, (_, day) => day);
  return lines(count, () => {
    const [day] = freeDays.splice(random.below(freeDays.length), 1);
    const date = new Date(Date.UTC(2019, 0, 1 + day!));
    const station = random.pick(stations);
    const season = 5 - (5 * Math.abs(date.getUTCMonth() - 6)) / 3;
    const celsius = USUAL_CELSIUS[station] + season + random.below(60) / 10 - 3;
    return `${station},${date.toISOString().slice(0, 10)},${celsius.toFixed(1)}`;
  });
}

/** With a header, and every ninth reading missing. */
function untidy(text: string): string {
  let count = 0;
  return HEADER + text.replace(/[^,\n]+$/gm, (celsius) => (++count % 9 === 0 ? "9999" : celsius));
}

export const weatherData: Record<string, string> = {
  "highest-temperature/visible/readings/north.csv": untidy(readings("north", 30, ["Taipei", "Hualien"])),
  "highest-temperature/visible/readings/south.csv": untidy(readings("south", 30, ["Tainan", "Yushan"])),
  "highest-temperature/hidden/frost.csv": untidy(readings("frost", 60, ["Yushan"])),
  "average/visible/readings/first.csv": readings("first", 60),
  "average/visible/readings/second.csv": readings("second", 35),
  "average/hidden/more.csv": readings("more", 150),
  "secondary-sort/visible/readings.csv": readings("series", 24),
  "secondary-sort/hidden/more.csv": readings("longer series", 100),
};
