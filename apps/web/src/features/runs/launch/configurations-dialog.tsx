import { RUN_CONFIGURATIONS_FILE, type RunConfiguration } from "@howdah/protocol/run-configurations";
import { isStreamingEntry, STREAMING_ENTRY } from "@howdah/protocol/streaming";
import { CopyPlus, Trash2 } from "lucide-react";
import { type ReactNode, useState } from "react";
import { Button } from "../../../ui/button.tsx";
import { Dialog } from "../../../ui/dialog.tsx";
import { Checkbox, Select, TextField } from "../../../ui/fields.tsx";
import { showOverlay } from "../../../ui/overlays.tsx";
import { currentProjectId, openDocument } from "../../../workbench/documents.ts";
import { sourceRoute } from "../../../workbench/routes.ts";
import { LocationSelect } from "../../locations/location-select.tsx";
import { t as failures } from "../failures/strings.ts";
import { t as common } from "../strings.ts";
import { parseSettings, settingsText } from "./arguments.ts";
import { defaultConfiguration, isSource, streamingConfiguration, unusedName } from "./choices.ts";
import {
  brokenFileMessage,
  type Configurations,
  configurations,
  forgetToolbarChanges,
  pickConfiguration,
  saveConfigurations,
} from "./configurations.ts";
import { checkedArguments } from "./launch.ts";
import { StreamingFields } from "./streaming-fields.tsx";
import { t } from "./strings.ts";

type Draft = RunConfiguration & { settingLines: string };

export async function editConfigurations(): Promise<void> {
  const { saved, choices, current, files } = configurations();
  if (!saved) {
    openDocument(sourceRoute.url({ projectId: currentProjectId()!, path: RUN_CONFIGURATIONS_FILE }));
    throw new Error(brokenFileMessage());
  }
  const source = files.find(({ path }) => isSource(path));
  const first =
    current ?? (source ? defaultConfiguration(source.path, saved) : streamingConfiguration(files, saved));
  // Those whose program is gone are listed too, so that they can be mended.
  const all = new Map([...saved, ...choices, first].map((each) => [each.name, each]));
  const drafts = [...all.values()].map((each) => ({ ...each, settingLines: settingsText(each.settings) }));
  await showOverlay((close) => (
    <ConfigurationsDialog
      initial={drafts}
      initialIndex={[...all.keys()].indexOf(first.name)}
      files={files}
      close={() => close()}
    />
  ));
}

function checked(drafts: readonly Draft[]): RunConfiguration[] {
  return drafts.map(({ settingLines, ...draft }, index) => {
    const name = draft.name.trim();
    if (name === "") throw new Error(t("nameMissing"));
    if (drafts.findIndex((other) => other.name.trim() === name) !== index)
      throw new Error(t("nameTaken", { name }));
    const { settings, badLine } = parseSettings(settingLines);
    if (badLine !== undefined) throw new Error(t("badSetting", { name, line: badLine }));
    checkedArguments(draft);
    return { ...draft, name, settings };
  });
}

interface DialogProps {
  initial: Draft[];
  initialIndex: number;
  files: Configurations["files"];
  close(): void;
}

function ConfigurationsDialog({ initial, initialIndex, files, close }: DialogProps): ReactNode {
  const [drafts, setDrafts] = useState(initial);
  const [index, setIndex] = useState(initialIndex);
  const draft = drafts[index]!;
  const change = (fields: Partial<Draft>): void => setDrafts(drafts.with(index, { ...draft, ...fields }));
  const isStreaming = isStreamingEntry(draft.program);
  const programs = [
    ...files.filter(({ path }) => isSource(path)).map(({ path }) => ({ id: path, label: path })),
    { id: isStreaming ? draft.program : STREAMING_ENTRY, label: "Hadoop Streaming" },
  ];

  /** The arguments of a program mean nothing to Streaming, and the other way round. */
  function changeProgram(program: string): void {
    if (isStreamingEntry(program) === isStreaming) change({ program });
    else {
      const fresh = isStreaming ? defaultConfiguration(program, []) : streamingConfiguration(files, []);
      change({ program, arguments: fresh.arguments });
    }
  }

  function add(): void {
    setDrafts([...drafts, { ...draft, name: unusedName(draft.name, drafts) }]);
    setIndex(drafts.length);
  }

  function remove(): void {
    setDrafts(drafts.toSpliced(index, 1));
    setIndex(Math.max(0, index - 1));
  }

  function save(): void {
    const all = checked(drafts);
    forgetToolbarChanges();
    saveConfigurations(all);
    pickConfiguration(all[index]!.name);
    close();
  }

  return (
    <Dialog title={t("configurations")} size="medium" submitLabel={t("save")} onClose={close} onSubmit={save}>
      <div className="row configuration-picker">
        <Select
          className="grow"
          label={t("configuration")}
          options={drafts.map(({ name }, id) => ({ id, label: name || "…" }))}
          value={index}
          onChange={(id) => setIndex(id)}
        />
        <Button icon={CopyPlus} onPress={add}>
          {t("add")}
        </Button>
        <Button icon={Trash2} isDisabled={drafts.length === 1} onPress={remove}>
          {t("remove")}
        </Button>
      </div>
      <div className="configuration-fields">
        <TextField label={t("name")} value={draft.name} onChange={(name) => change({ name })} />
        <Select
          label={common("program")}
          placeholder={t("noProgram")}
          options={programs}
          value={draft.program}
          onChange={changeProgram}
        />
      </div>
      {isStreaming && (
        <StreamingFields text={draft.arguments} onChange={(text) => change({ arguments: text })} />
      )}
      <TextField
        label={t("arguments")}
        description={t(isStreaming ? "streaming.argumentsHint" : "argumentsHint")}
        rows={isStreaming ? 3 : undefined}
        isCode
        autoFocus
        value={draft.arguments}
        onChange={(text) => change({ arguments: text })}
      />
      <TextField
        label={t("settings")}
        description={t("settingsHint")}
        placeholder="mapreduce.job.reduces=3"
        isCode
        rows={3}
        value={draft.settingLines}
        onChange={(settingLines) => change({ settingLines })}
      />
      <Checkbox
        label={failures("slowMotionHint")}
        value={draft.slowMotion ?? false}
        onChange={(isOn) => change({ slowMotion: isOn || undefined })}
      />
      <LocationSelect value={draft.location} onChange={(location) => change({ location })} />
      <p className="muted small">{t("savedIn", { file: RUN_CONFIGURATIONS_FILE })}</p>
    </Dialog>
  );
}
