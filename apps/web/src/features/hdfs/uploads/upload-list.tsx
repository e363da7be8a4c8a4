import { X } from "lucide-react";
import type { ReactNode } from "react";
import { formatBytes } from "../../../i18n/format.ts";
import { IconButton } from "../../../ui/button.tsx";
import { Progress } from "../../../ui/feedback.tsx";
import { t } from "../strings.ts";
import { useUploads } from "./upload-queue.ts";

export function UploadList(): ReactNode {
  return useUploads().uploads.map(({ id, name, sentBytes, totalBytes, doneCount, stepCount, cancel }) => (
    <div key={id} className="hdfs-footer row">
      <div className="grow">
        <div className="truncate">{name}</div>
        <Progress
          label={t("uploading", { name })}
          value={totalBytes ? sentBytes / totalBytes : doneCount / stepCount}
        />
        <div className="muted small truncate">
          {sentBytes === totalBytes && totalBytes > 0
            ? t("storing")
            : t("amountOf", { used: formatBytes(sentBytes), max: formatBytes(totalBytes) })}
          {stepCount > 1 && ` · ${doneCount}/${stepCount}`}
        </div>
      </div>
      <IconButton icon={X} label={t("cancelUpload", { name })} onPress={cancel} />
    </div>
  ));
}
