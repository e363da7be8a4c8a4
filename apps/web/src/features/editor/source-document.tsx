import { projectLimits } from "@howdah/protocol/projects";
import { FileQuestion, FileX } from "lucide-react";
import type { ReactNode } from "react";
import { formatBytes } from "../../i18n/format.ts";
import { EmptyState, Loading } from "../../ui/feedback.tsx";
import type { DocumentProps } from "../../workbench/feature.ts";
import { monacoComponent } from "./load-monaco.tsx";
import { useProjectFiles } from "./project-files.ts";
import { fileAt, textAt } from "./saving/files.ts";
import { SaveNotice } from "./saving/save-notice.tsx";
import { t } from "./strings.ts";

const SourceEditor = monacoComponent("SourceEditor");

export function SourceDocument(props: DocumentProps<"projectId" | "path">): ReactNode {
  const { path } = props.params;
  const state = useProjectFiles(({ files }) => {
    if (!files) return "loading";
    if (textAt(files, path) !== undefined) return "text";
    return fileAt(files, path) ? "not-text" : "missing";
  });
  switch (state) {
    case "loading":
      return <Loading />;
    case "missing":
      return (
        <EmptyState icon={FileX} title={t("fileMissing")}>
          {t("fileMissingHint", { path })}
        </EmptyState>
      );
    case "not-text":
      return (
        <EmptyState icon={FileQuestion} title={t("notText")}>
          {t("notTextHint", { limit: formatBytes(projectLimits.textBytes) })}
        </EmptyState>
      );
    case "text":
      return (
        <>
          <SaveNotice path={path} />
          <SourceEditor {...props} />
        </>
      );
  }
}
