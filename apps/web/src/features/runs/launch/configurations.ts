import { BUILT_IN_LOCATION } from "@howdah/protocol/location-paths";
import { RUN_CONFIGURATIONS_FILE, type RunConfiguration } from "@howdah/protocol/run-configurations";
import { languageOfScript } from "@howdah/protocol/streaming";
import { useSyncExternalStore } from "react";
import { create } from "zustand";
import { persist } from "zustand/middleware";
import { isVisit } from "../../../api/visit.ts";
import { activeSourcePath, currentProjectId, useDocuments } from "../../../workbench/documents.ts";
import { readText, useProjectFiles, writeText } from "../../editor/project-files.ts";
import { choicesOf, chosen, configurationsText, type LastPick, parseConfigurations } from "./choices.ts";
import { t } from "./strings.ts";

/** By project. */
const usePicks = create(persist((): Record<string, LastPick> => ({}), { name: "howdah.run-picks" }));

/** What is typed in the toolbar, by `typedKey`. It is saved when it is run. */
const useTypedArguments = create((): Record<string, string | undefined> => ({}));

/** What is picked in the toolbar, by project. It holds for every program, and is saved with one that is run. */
const usePickedLocations = create((): Record<string, string | undefined> => ({}));

function pickedLocation(): string | undefined {
  // A cluster has no scratch copy for a visit to write to.
  return isVisit() ? BUILT_IN_LOCATION : usePickedLocations.getState()[currentProjectId() ?? ""];
}

function typedKey(name: string): string {
  return `${currentProjectId()}/${name}`;
}

export interface Configurations {
  /** Unset if their file cannot be understood. */
  readonly saved: RunConfiguration[] | undefined;
  /** Programs, their modules, and scripts. */
  readonly files: { path: string; text: string }[];
  readonly choices: RunConfiguration[];
  /** What Run runs. */
  readonly current: RunConfiguration | undefined;
}

export function configurations(): Configurations {
  const entries = [...(useProjectFiles.getState().files?.entries.values() ?? [])];
  const saved = parseConfigurations(readText(RUN_CONFIGURATIONS_FILE) ?? "");
  const files = entries
    .filter(({ kind, path }) => kind === "file" && languageOfScript(path))
    .map(({ path }) => ({ path, text: readText(path) ?? "" }));
  const choices = choicesOf(saved ?? [], files).map((choice) => ({
    ...choice,
    arguments: useTypedArguments.getState()[typedKey(choice.name)] ?? choice.arguments,
    location: pickedLocation() ?? choice.location,
  }));
  const current = chosen(choices, activeSourcePath(), usePicks.getState()[currentProjectId() ?? ""]);
  return { saved, files, choices, current };
}

/** Where Run runs, and whose HDFS the terminal uses. */
export function currentLocation(): string {
  return pickedLocation() ?? configurations().current?.location ?? BUILT_IN_LOCATION;
}

export function pickLocation(location: string): void {
  usePickedLocations.setState({ [currentProjectId() ?? ""]: location });
}

/** Gives the way to stop. */
export function onLocationChange(listener: () => void): () => void {
  let last = currentLocation();
  return onAnyChange(() => {
    const before = last;
    last = currentLocation();
    if (last !== before) listener();
  });
}

export interface Toolbar {
  readonly location: string;
  readonly names: string[];
  readonly current: RunConfiguration | undefined;
  readonly isFileBroken: boolean;
}

function onAnyChange(listener: () => void): () => void {
  const stops = [useProjectFiles, useDocuments, usePicks, useTypedArguments, usePickedLocations].map(
    (store) => store.subscribe(listener),
  );
  return () => {
    for (const stop of stops) stop();
  };
}

/** As text, so that a keystroke or a save that changes none of it draws nothing. */
function toolbarJson(): string {
  if (!useProjectFiles.getState().files) return "null";
  const { saved, choices, current } = configurations();
  return JSON.stringify({
    names: choices.map(({ name }) => name),
    current,
    location: current?.location ?? currentLocation(),
    isFileBroken: !saved,
  } satisfies Toolbar);
}

/** Null while the project loads. */
export function useToolbar(): Toolbar | null {
  return JSON.parse(useSyncExternalStore(onAnyChange, toolbarJson));
}

export function pickConfiguration(name: string): void {
  usePicks.setState({ [currentProjectId() ?? ""]: { name, activePath: activeSourcePath() } });
}

export function typeArguments(name: string, text: string): void {
  useTypedArguments.setState({ [typedKey(name)]: text });
}

export function brokenFileMessage(): string {
  return t("brokenFile", { file: RUN_CONFIGURATIONS_FILE });
}

export function saveConfigurations(all: readonly RunConfiguration[]): void {
  writeText(RUN_CONFIGURATIONS_FILE, configurationsText(all));
  for (const { name, arguments: saved } of all) {
    const key = typedKey(name);
    if (useTypedArguments.getState()[key] === saved) useTypedArguments.setState({ [key]: undefined });
  }
}

export function forgetToolbarChanges(): void {
  usePickedLocations.setState({ [currentProjectId() ?? ""]: undefined });
  useTypedArguments.setState({}, true);
}

/** Keeps what was typed or picked in the toolbar, unless that would overwrite a file that needs mending. */
export function saveToolbarChanges(configuration: RunConfiguration): void {
  const { saved } = configurations();
  const savedLocation = saved?.find(({ name }) => name === configuration.name)?.location ?? BUILT_IN_LOCATION;
  const isTyped = useTypedArguments.getState()[typedKey(configuration.name)] !== undefined;
  if (saved && !isVisit() && (isTyped || configuration.location !== savedLocation))
    saveAmong(saved, configuration);
}

export function toggleSlowMotion(): void {
  const { saved, current } = configurations();
  if (!saved) throw new Error(brokenFileMessage());
  if (!current) throw new Error(t("nothingToRun"));
  saveAmong(saved, { ...current, slowMotion: !current.slowMotion || undefined });
}

function saveAmong(saved: readonly RunConfiguration[], configuration: RunConfiguration): void {
  const index = saved.findIndex(({ name }) => name === configuration.name);
  saveConfigurations(index < 0 ? [...saved, configuration] : saved.with(index, configuration));
}
