import { dataSetNamePattern, dataSetsPath, publishDataSet } from "@howdah/protocol/classes";
import { type ReactNode, useState } from "react";
import { call } from "../../../api/client.ts";
import { hasCode } from "../../../api/errors.ts";
import { confirm } from "../../../ui/ask.tsx";
import { Dialog } from "../../../ui/dialog.tsx";
import { Select, TextField } from "../../../ui/fields.tsx";
import { toast } from "../../../ui/toast.tsx";
import { homePath, nameOf, pathIn } from "../../hdfs/paths.ts";
import { taughtClasses } from "../memberships.ts";
import { t } from "./strings.ts";

interface PublishProps {
  path?: string;
  classId?: number;
  close(): void;
}

export function PublishDialog({ close, ...given }: PublishProps): ReactNode {
  const classes = taughtClasses();
  const [classId, setClassId] = useState(given.classId ?? classes[0]!.id);
  const [source, setSource] = useState(given.path ?? "");
  const [typedName, setTypedName] = useState<string>();
  const sourcePath = pathIn(homePath(), source.trim());
  const dataSet = typedName ?? (source && nameOf(sourcePath).replace(/\s+/g, "-"));
  const path = `${dataSetsPath}/${dataSet}`;

  async function submit(): Promise<void> {
    const publish = (replace: boolean): Promise<void> =>
      call(publishDataSet, { params: { classId, dataSet }, body: { path: sourcePath, replace } });
    try {
      await publish(false);
    } catch (error) {
      if (!hasCode(error, "data-set-exists")) throw error;
      const question = { title: t("replaceTitle", { path }), message: t("replaceHint") };
      if (!(await confirm({ ...question, confirmLabel: t("replace"), isDanger: true }))) return;
      await publish(true);
    }
    close();
    toast(t("published", { path }), { tone: "success" });
  }

  return (
    <Dialog title={t("publishTitle")} submitLabel={t("publish")} onClose={close} onSubmit={submit}>
      <TextField
        label={t("source")}
        value={source}
        onChange={setSource}
        isCode
        isRequired
        autoFocus={!given.path}
      />
      <TextField
        label={t("name")}
        description={t("nameHint", { path })}
        value={dataSet}
        onChange={setTypedName}
        validate={(name) => (dataSetNamePattern.test(name) ? null : t("nameRule"))}
        autoFocus={Boolean(given.path)}
      />
      <Select
        label={t("class")}
        options={classes.map(({ id, name }) => ({ id, label: name }))}
        value={classId}
        onChange={setClassId}
      />
    </Dialog>
  );
}
