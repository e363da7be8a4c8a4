import type { ApiErrorBody } from "@howdah/protocol/api-error";
import type { ConnectionCheck } from "@howdah/protocol/locations";

export type Outcome = Omit<ConnectionCheck, "step">;

const WORDS = {
  "hdfs-answers": "WebHDFS answers.",
  "hdfs-port":
    "The NameNode takes its clients at {{address}}, but the file system is given as {{uri}}. Correct it.",
  "homes-made": "Howdah can make a home for each user, as in {{example}}.",
  "homes-closed":
    "Howdah may not make home folders in /user. Give the name of the HDFS superuser, often hdfs or hadoop, or run: hdfs dfs -mkdir -p /user && hdfs dfs -chmod 1777 /user ({{reason}})",
  "data-written": "A file was written, read back and deleted.",
  "data-differs": "A file came back with other bytes than were written. Check any proxy on the way.",
  "no-data-nodes": "No DataNode is running, so no file can be written. Start them.",
  "nodes-not-allowed":
    "The location does not allow these nodes of the cluster: {{hosts}}. Add them to the allowed hosts.",
  "nodes-unresolved":
    "This server cannot resolve these nodes' names: {{hosts}}. Give their addresses in the host map.",
  "yarn-ready": "Hadoop {{version}} takes jobs. NodeManagers: {{nodes}}.",
  "yarn-too-old": "This is Hadoop {{version}}, and Howdah needs Hadoop 3.",
  "yarn-setting": 'Jobs cannot run until {{name}} is "{{needed}}" in the cluster\'s site files.',
  "yarn-no-nodes": "No NodeManager is running, so jobs would wait for ever. Start them.",
  "yarn-no-submission":
    "The ResourceManager takes no jobs over HTTP. In core-site.xml, set hadoop.http.filter.initializers to org.apache.hadoop.security.AuthenticationFilterInitializer. ({{reason}})",
  "queue-found": "Jobs go to the queue {{queue}}.",
  "queue-missing": "There is no queue {{queue}} that takes jobs. Choose one of: {{queues}}.",
  "history-answers": "The history server answers.",
  "history-none": "No history server is set, so the details of a job may be missing once it has ended.",
} as const;

export function found(
  state: Outcome["state"],
  id: keyof typeof WORDS,
  details: ApiErrorBody["details"] = {},
): Outcome {
  const message = WORDS[id].replace(/\{\{(\w+)\}\}/g, (_, name) => String(details[name]));
  return { state, finding: { code: `check-${id}`, message, details } };
}
