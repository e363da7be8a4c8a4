// Installs what is missing, so that `npm start` and `npm test` work on a fresh clone.
import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { attempt, attemptNpm, fail, root } from "./processes.js";

const readJson = (...path) => JSON.parse(readFileSync(join(root, ...path), "utf8"));

const [major, minor] = process.versions.node.split(".").map(Number);
if (major < 20 || (major === 20 && minor < 19)) {
  fail(`Howdah needs Node.js 20.19 or later, and this is ${process.version}.`);
}

function isInstalled([folder, { version, optional, link }]) {
  if (!existsSync(join(root, folder, "package.json"))) return optional;
  return link || readJson(folder, "package.json").version === version;
}

if (!Object.entries(readJson("package-lock.json").packages).every(isInstalled)) {
  console.error("Installing packages. If SQLite has to be compiled, this takes a few minutes.");
  // Unlike `npm ci`, this keeps what is already compiled.
  if (!attemptNpm(["install", "--include=dev", "--no-save", "--no-audit", "--no-fund"])) {
    fail("The packages could not be installed. Compiling SQLite needs python3, make and a C++ compiler.");
  }
}

// Its binary is missing after `--ignore-scripts`, and does not load after a change of Node.js.
const openSqlite = 'new (require("better-sqlite3"))(":memory:")';
if (!attempt(process.execPath, ["--input-type=commonjs", "-e", openSqlite], { stdio: "ignore" })) {
  if (!attemptNpm(["rebuild", "better-sqlite3"])) fail("SQLite could not be built.");
}
