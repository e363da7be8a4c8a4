import { loadCases } from "./case.ts";
import { recordCase } from "./record-case.ts";

const cases = loadCases();
const names = process.argv.length > 2 ? process.argv.slice(2) : cases.map(({ name }) => name);

for (const name of names) {
  const spec = cases.find((candidate) => candidate.name === name);
  if (!spec) throw new Error(`There is no case called ${name}.`);
  recordCase(spec);
  console.log(`Recorded ${name}`);
}
