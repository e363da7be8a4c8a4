import { Database } from "lucide-react";
import type { Feature } from "../../workbench/feature.ts";
import { commands } from "./commands.ts";
import { errors } from "./errors.ts";
import { HdfsPanel } from "./hdfs-panel.tsx";
import { homePath } from "./paths.ts";
import { followChanges } from "./queries.ts";
import { t } from "./strings.ts";
import { useTreeState } from "./tree-state.ts";

export const hdfs: Feature = {
  sidePanels: [
    {
      id: "hdfs",
      title: t("title"),
      icon: Database,
      component: HdfsPanel,
      actions: ["hdfs.uploadFiles", "hdfs.uploadFolder", "hdfs.newFolder"],
    },
  ],
  commands,
  errors,
  start() {
    useTreeState.setState({ expanded: new Set([homePath()]) });
    followChanges();
  },
};
