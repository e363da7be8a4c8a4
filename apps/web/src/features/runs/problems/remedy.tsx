import type { Problem } from "@howdah/protocol/problem";
import type { RunSummary } from "@howdah/protocol/runs";
import { Languages, RotateCw } from "lucide-react";
import type { ReactNode } from "react";
import { Button } from "../../../ui/button.tsx";
import { attempt } from "../../../ui/toast.tsx";
import { openDocument } from "../../../workbench/documents.ts";
import { hdfsRoute } from "../../../workbench/routes.ts";
import { runAgain } from "../launch/launch.ts";
import { HdfsLink } from "../parts/document-link.tsx";
import { t as common } from "../strings.ts";
import { t } from "./strings.ts";

/** The next step, for the problems that have one which a button can take. */
export function Remedy({ problem: { id, details }, run }: { problem: Problem; run: RunSummary }): ReactNode {
  const path = String(details.path);
  const canRunAgain = run.projectId !== null;
  switch (id) {
    case "output-exists":
      return (
        <div className="row wrapping">
          <HdfsLink path={path}>{t("openFolder")}</HdfsLink>
        </div>
      );
    case "input-not-utf8":
      return (
        <div className="row">
          <Button
            variant="primary"
            icon={Languages}
            onPress={() => openDocument(hdfsRoute.url({ path }, { encoding: "pick" }))}
          >
            {t("pickEncoding")}
          </Button>
        </div>
      );
    case "server-stopped":
    case "worker-died":
      return (
        canRunAgain && (
          <div className="row">
            <Button icon={RotateCw} onPress={() => attempt(() => runAgain(run))}>
              {common("runAgain")}
            </Button>
          </div>
        )
      );
    default:
      return null;
  }
}
