import { expect, test } from "vitest";
import { draftOf, settingsOf } from "./draft.ts";

const typed = {
  name: " lab ",
  webHdfs: "http://one:9870/dfshealth.html#tab-overview， http://two:9870/",
  hdfsUri: "hdfs://cluster/",
  resourceManager: "http://one:8088/cluster/apps",
  historyServer: " ",
  hostMap: "Node1 = 10.0.0.11\n\nnode2:9864=localhost:19864\n",
  allowedHosts: "node3, *.nodes.example\n",
};

test("what people type or paste becomes settings, which come back as the same form", () => {
  const settings = settingsOf(typed);
  expect(settings).toEqual({
    name: "lab",
    webHdfs: ["http://one:9870", "http://two:9870"],
    hdfsUri: "hdfs://cluster",
    resourceManager: ["http://one:8088"],
    queue: "default",
    userPrefix: "howdah-",
    hostMap: { node1: "10.0.0.11", "node2:9864": "localhost:19864" },
    allowedHosts: ["node3", "*.nodes.example"],
    jobSettings: {},
  });
  expect(settingsOf(draftOf(settings))).toEqual(settings);
});

test("a setting of several lines stays one setting", () => {
  const draft = draftOf({ jobSettings: { "yarn.application.classpath": "a/*,\n   b/*" } });
  expect(settingsOf({ ...typed, ...draft }).jobSettings).toEqual({
    "yarn.application.classpath": "a/*, b/*",
  });
});

test.each([
  ["name", "built-in"],
  ["webHdfs", "namenode:9870"],
  ["hdfsUri", ""],
  ["userPrefix", "hdf"],
  ["hostMap", "node1 10.0.0.11"],
  ["allowedHosts", "*"],
])("%s cannot be %j", (field, text) => {
  expect(settingsOf({ ...typed, [field]: text })).toBe(field);
});
