import { expect, test } from "vitest";
import { settingsOfSite } from "./site-settings.ts";

function siteFile(properties: Record<string, string>, name = "core-site.xml") {
  const entries = Object.entries(properties).map(
    ([key, value]) => `  <property>\n    <name>${key}</name>\n    <value>${value}</value>\n  </property>\n`,
  );
  const head = '<?xml version="1.0"?>\n<?xml-stylesheet type="text/xsl" href="configuration.xsl"?>\n';
  return {
    name,
    text: `${head}<!-- <name>fs.defaultFS</name> -->\n<configuration>\n${entries.join("")}</configuration>\n`,
  };
}

const COURSE = siteFile({
  "fs.default.name": " hdfs://master:9000/ ",
  "dfs.namenode.http-address": "0.0.0.0:50070",
});

test("a course's few lines give the usual ports on its one host, however the file was saved", () => {
  for (const text of [COURSE.text, `\uFEFF${COURSE.text.replaceAll("\n", "\r\n")}`]) {
    const workers = { name: "workers", text: "\uFEFFnode1\r\n# node2\r\nnode3 # spare\r\n" };
    expect(settingsOfSite([{ ...COURSE, text }, workers])).toEqual({
      hdfsUri: "hdfs://master:9000",
      webHdfs: ["http://master:50070"],
      resourceManager: ["http://master:8088"],
      allowedHosts: ["node1", "node3"],
      jobSettings: {},
    });
  }
});

test("standbys, HTTPS and references to other properties are followed", () => {
  const file = siteFile({
    "fs.defaultFS": "hdfs://big",
    "dfs.http.policy": "HTTPS_ONLY",
    "dfs.ha.namenodes.big": "a, b",
    "dfs.namenode.https-address.big.a": "one:1234",
    "dfs.namenode.rpc-address.big.b": "two:8020",
    "yarn.resourcemanager.ha.enabled": "true",
    "yarn.resourcemanager.ha.rm-ids": "x,y",
    "yarn.resourcemanager.hostname.x": "one",
    "yarn.resourcemanager.webapp.address.y": "two:88",
    "mapreduce.jobhistory.address": `\${yarn.resourcemanager.hostname.x}:10020`,
    "mapreduce.job.queuename": "teaching",
  });
  expect(settingsOfSite([file])).toEqual({
    hdfsUri: "hdfs://big",
    webHdfs: ["https://one:1234", "https://two:9871"],
    resourceManager: ["http://one:8088", "http://two:88"],
    historyServer: "http://one:19888",
    queue: "teaching",
    jobSettings: { "mapreduce.jobhistory.address": "one:10020" },
  });
});

test.each([
  ["site-kerberos", siteFile({ "hadoop.security.authentication": "Kerberos" }).text],
  ["site-not-hdfs", siteFile({ "fs.defaultFS": "file:///" }).text],
  ["site-file-invalid", COURSE.text.slice(0, -40)],
  ["site-file-invalid", "export JAVA_HOME=/usr"],
  ["site-file-outside", `<configuration>\n</configuration>\n${COURSE.text}`],
  ["site-file-includes", '<configuration><xi:include href="more.xml"/></configuration>'],
])("refuses with %s", (code, text) => {
  expect(() => settingsOfSite([{ name: "core-site.xml", text }])).toThrow(expect.objectContaining({ code }));
});
