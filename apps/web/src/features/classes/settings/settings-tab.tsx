import {
  type ClassDetails,
  ClassQuotas,
  classTopic,
  deleteClass,
  updateClass,
} from "@howdah/protocol/classes";
import { type FormEvent, type ReactNode, useState } from "react";
import { Form } from "react-aria-components";
import { call } from "../../../api/client.ts";
import { useTopic } from "../../../api/use-topic.ts";
import { numberIn } from "../../../i18n/format.ts";
import { prompt } from "../../../ui/ask.tsx";
import { Button } from "../../../ui/button.tsx";
import { ErrorState, Loading } from "../../../ui/feedback.tsx";
import { TextField } from "../../../ui/fields.tsx";
import { attempt, toast } from "../../../ui/toast.tsx";
import { closeDocuments } from "../../../workbench/documents.ts";
import { classRoute } from "../../../workbench/routes.ts";
import type { ClassTabProps } from "../class-tabs.ts";
import { t as classText } from "../strings.ts";
import { TimeZoneSelect } from "../time-zone-select.tsx";
import { t } from "./strings.ts";

type Quota = keyof ClassQuotas;

const QUOTAS = ClassQuotas.keyof().options;
const unitOf = (quota: Quota): number => (quota === "maxBytes" ? 2 ** 20 : 1);

export function SettingsTab({ membership }: ClassTabProps): ReactNode {
  const { data, error } = useTopic(classTopic, { classId: membership.id });
  if (error) return <ErrorState error={error} />;
  return data ? <SettingsForm membership={membership} details={data} /> : <Loading />;
}

function SettingsForm({ membership, details }: ClassTabProps & { details: ClassDetails }): ReactNode {
  const [name, setName] = useState(membership.name);
  const [timeZone, setTimeZone] = useState(membership.timeZone);
  const [typed, setTyped] = useState<Partial<Record<Quota, string>>>({});
  const params = { classId: membership.id };
  const quotas = { ...details.quotas };
  for (const quota of QUOTAS) if (typed[quota]) quotas[quota] = numberIn(typed[quota])! * unitOf(quota);

  function save(event: FormEvent): void {
    event.preventDefault();
    void attempt(async () => {
      await call(updateClass, { params, body: { name, timeZone, quotas } });
      toast(t("saved"), { tone: "success" });
    });
  }
  async function remove(): Promise<void> {
    const students = details.members.filter(({ role }) => role === "student").length;
    await prompt({
      title: t("deleteTitle", membership),
      label: t("typeName"),
      description: t("deleteHint"),
      submitLabel: t("delete"),
      async onSubmit(typedName) {
        if (typedName.trim() !== membership.name) throw new Error(t("otherName"));
        await call(deleteClass, { params, query: { students } });
        closeDocuments((url) => url === classRoute.url(params));
      },
    });
  }
  function quotaField(quota: Quota): ReactNode {
    const schema = ClassQuotas.shape[quota];
    const range = t("range", { max: schema.maxValue! / unitOf(quota) });
    return (
      <TextField
        key={quota}
        label={t(quota)}
        inputMode="numeric"
        value={typed[quota] ?? String(details.quotas[quota] / unitOf(quota))}
        onChange={(text) => setTyped({ ...typed, [quota]: text })}
        validate={(text) => (text.trim() && schema.safeParse(quotas[quota]).success ? null : range)}
      />
    );
  }

  return (
    <Form className="stack padded class-settings" onSubmit={save}>
      <div className="class-fields">
        <TextField
          label={classText("className")}
          value={name}
          onChange={setName}
          maxLength={100}
          isRequired
        />
        <TimeZoneSelect value={timeZone} onChange={setTimeZone} />
      </div>
      <div>
        <h3>{t("quotas")}</h3>
        <p className="muted">{t("quotasHint")}</p>
      </div>
      <div className="class-fields">{QUOTAS.map(quotaField)}</div>
      <div className="row">
        <Button variant="primary" type="submit">
          {t("save")}
        </Button>
        <span className="grow" />
        <Button onPress={() => attempt(remove)}>{t("delete")}</Button>
      </div>
    </Form>
  );
}
