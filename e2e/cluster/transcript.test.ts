import { spawn } from "node:child_process";
import { createInterface } from "node:readline";
import { fileURLToPath } from "node:url";
import { diskFiles } from "@howdah/hdfs";
import { Cluster } from "@howdah/hdfs/cluster/cluster";
import { checkTranscript } from "@howdah/hdfs/fs-shell/testing/check-transcript";
import { transcriptShell, wordsOf } from "@howdah/hdfs/fs-shell/testing/fs-shell-driver";
import { temporaryPath } from "@howdah/storage/testing/temporary-data-folder";
import { onTestFinished, test } from "vitest";
import { JAVA_OPTIONS_FILE } from "../real-hadoop/cluster/jvm.ts";
import { labSettings } from "./testing/test-location.ts";

function newHome() {
  const cluster = new Cluster(labSettings());
  return cluster.fileSystemOf(cluster.userFor("student"));
}

test("Howdah's `hadoop fs` gives the transcript on real HDFS", () =>
  checkTranscript(transcriptShell(newHome())));

test("Hadoop's own FsShell gives the transcript on real HDFS", async () => {
  const hdfs = newHome();
  await hdfs.mkdirs(hdfs.workingDirectory);
  const program = fileURLToPath(new URL("testing/FsShellLines.java", import.meta.url));
  const java = spawn(
    "java",
    [`@${JAVA_OPTIONS_FILE}`, "-Dhadoop.log.level=OFF", "-Dfile.encoding=UTF-8", program],
    {
      env: { ...process.env, HADOOP_USER_NAME: hdfs.user },
      stdio: ["pipe", "pipe", "inherit"],
    },
  );
  onTestFinished(() => void java.kill());
  const answers = createInterface(java.stdout)[Symbol.asyncIterator]();
  await checkTranscript({
    hdfs,
    local: diskFiles(temporaryPath()),
    async run(words, typed) {
      java.stdin.write(
        `${[typed, ...wordsOf(words)].map((text) => Buffer.from(text).toString("base64")).join(" ")}\n`,
      );
      const [exitCode, ...streams] = (await answers.next()).value.split(" ");
      const [stdout, stderr] = streams.map((text: string) => Buffer.from(text, "base64").toString());
      return { exitCode: Number(exitCode), stdout, stderr };
    },
  });
});
