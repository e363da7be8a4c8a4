// Plain JavaScript, because Node starts this file by itself, from the sources as from the build.
import { parentPort, workerData as takenCount } from "node:worker_threads";
import unbzip2 from "unbzip2-stream";

const decoder = unbzip2();
let sentCount = 0;

decoder.on("data", (block) => {
  parentPort.postMessage(block);
  Atomics.wait(takenCount, 0, sentCount++);
});
decoder.on("end", () => parentPort.postMessage("done"));
// The decoder names bad data itself, but reads past the end of a cut file and fails by accident.
decoder.on("error", (error) => parentPort.postMessage(error.name === "Bzip2Error" ? "damaged" : "cut"));

parentPort.on("message", (chunk) => {
  if (chunk === null) return decoder.end();
  if (chunk.length > 0) decoder.write(chunk);
  parentPort.postMessage("hungry");
});
parentPort.postMessage("hungry");
