import {
  type DataSet,
  dataSetsPath,
  listDataSets,
  publishDataSet,
  withdrawDataSet,
} from "@howdah/protocol/classes";
import { useQuery } from "@tanstack/react-query";
import { Library } from "lucide-react";
import type { ReactNode } from "react";
import { call } from "../../../api/client.ts";
import { formatBytes, formatNumber } from "../../../i18n/format.ts";
import { confirm } from "../../../ui/ask.tsx";
import { Button } from "../../../ui/button.tsx";
import { EmptyState, ErrorState, Loading } from "../../../ui/feedback.tsx";
import { type Column, LongTable } from "../../../ui/long-table.tsx";
import { showOverlay } from "../../../ui/overlays.tsx";
import { attempt } from "../../../ui/toast.tsx";
import { hdfsQuery } from "../../hdfs/queries.ts";
import { HdfsLink } from "../../runs/parts/document-link.tsx";
import type { ClassTabProps } from "../class-tabs.ts";
import { PublishDialog } from "./publish-dialog.tsx";
import { t } from "./strings.ts";

export function DataSetsTab({ membership }: ClassTabProps): ReactNode {
  const classId = membership.id;
  const isTeacher = membership.role === "teacher";
  const { data, error, refetch } = useQuery(
    hdfsQuery(["data-sets", classId], (signal) => call(listDataSets, { params: { classId }, signal })),
  );
  if (error) return <ErrorState error={error} onRetry={refetch} />;
  if (!data) return <Loading />;

  async function toggle({ name, isInClass }: DataSet): Promise<void> {
    const params = { classId, dataSet: name };
    if (!isInClass) return call(publishDataSet, { params, body: {} });
    const question = {
      title: t("withdrawTitle", { path: `${dataSetsPath}/${name}` }),
      message: t("withdrawHint"),
    };
    if (await confirm({ ...question, confirmLabel: t("withdraw"), isDanger: true }))
      await call(withdrawDataSet, { params });
  }
  const columns: Column<DataSet>[] = [
    { title: t("path"), cell: ({ name }) => <HdfsLink path={`${dataSetsPath}/${name}`} /> },
    { title: t("files"), width: "6rem", isNumeric: true, cell: ({ fileCount }) => formatNumber(fileCount) },
    { title: t("size"), width: "8rem", isNumeric: true, cell: ({ lengthBytes }) => formatBytes(lengthBytes) },
  ];
  const actions: Column<DataSet> = {
    title: t("actions"),
    width: "15rem",
    isNumeric: true,
    cell: (dataSet) => (
      <Button variant="link" onPress={() => attempt(() => toggle(dataSet))}>
        {t(dataSet.isInClass ? "withdraw" : "share")}
      </Button>
    ),
  };
  const rows = data.filter(({ isInClass }) => isTeacher || isInClass);

  return (
    <div className="fill">
      <div className="toolbar">
        <span className="grow muted">{t("hint")}</span>
        {isTeacher && (
          <Button
            variant="primary"
            icon={Library}
            onPress={() => showOverlay((close) => <PublishDialog classId={classId} close={close} />)}
          >
            {t("publishTitle")}
          </Button>
        )}
      </div>
      {rows.length === 0 ? (
        <EmptyState icon={Library} title={t("none")}>
          {isTeacher && t("noneHint")}
        </EmptyState>
      ) : (
        <LongTable
          label={t("dataSets")}
          rows={rows}
          columns={isTeacher ? [...columns, actions] : columns}
          keyOf={({ name }) => name}
        />
      )}
    </div>
  );
}
