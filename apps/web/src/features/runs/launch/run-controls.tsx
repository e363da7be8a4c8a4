import { BUILT_IN_LOCATION } from "@howdah/protocol/location-paths";
import { Play, Snail, Square, TriangleAlert } from "lucide-react";
import type { KeyboardEvent, ReactNode } from "react";
import { Button, IconButton } from "../../../ui/button.tsx";
import { Select, TextField } from "../../../ui/fields.tsx";
import { CommandButton, commandTooltip } from "../../../workbench/command-button.tsx";
import { runCommand } from "../../../workbench/commands.ts";
import { LocationSelect } from "../../locations/location-select.tsx";
import { t as failures } from "../failures/strings.ts";
import { runToStop, useRecentRuns } from "../recent-runs.ts";
import { t as common } from "../strings.ts";
import { runsInSlowMotion } from "./arguments.ts";
import {
  brokenFileMessage,
  pickConfiguration,
  pickLocation,
  typeArguments,
  useToolbar,
} from "./configurations.ts";
import { t } from "./strings.ts";

function runOnEnter(event: KeyboardEvent): void {
  // An input method's Enter picks a word.
  if (event.key === "Enter" && !event.nativeEvent.isComposing && !event.repeat) runCommand("runs.run");
}

function StopButton(): ReactNode {
  const isIdle = useRecentRuns((recent) => runToStop(recent) === undefined);
  return (
    <Button
      icon={Square}
      aria-label={common("stop")}
      tooltip={commandTooltip("runs.stop")}
      isDisabled={isIdle}
      onPress={() => runCommand("runs.stop")}
    >
      <span className="run-label">{common("stop")}</span>
    </Button>
  );
}

export function RunControls(): ReactNode {
  const toolbar = useToolbar();
  const { names = [], current, isFileBroken } = toolbar ?? {};
  return (
    <div className="run-controls">
      <Select
        className="run-configuration"
        label={t("configuration")}
        hideLabel
        placeholder={toolbar ? t("noProgram") : "…"}
        options={names.map((name) => ({ id: name, label: name }))}
        value={current?.name ?? null}
        onChange={pickConfiguration}
        isDisabled={!current}
      />
      <TextField
        className="run-arguments"
        label={t("arguments")}
        hideLabel
        isCode
        placeholder={t("arguments")}
        value={current?.arguments ?? ""}
        onChange={(text) => current && typeArguments(current.name, text)}
        onKeyDown={runOnEnter}
        isDisabled={!current}
      />
      {toolbar && (
        <LocationSelect className="run-location" hideLabel value={toolbar.location} onChange={pickLocation} />
      )}
      {!isFileBroken ? (
        <CommandButton id="runs.configurations" />
      ) : (
        <IconButton
          icon={TriangleAlert}
          label={brokenFileMessage()}
          onPress={() => runCommand("runs.configurations")}
        />
      )}
      <IconButton
        icon={Snail}
        label={failures("slowMotion")}
        tooltip={failures("slowMotionHint")}
        aria-pressed={runsInSlowMotion(current)}
        isDisabled={current?.location !== BUILT_IN_LOCATION}
        onPress={() => runCommand("runs.slow-motion")}
      />
      <Button
        variant="primary"
        icon={Play}
        aria-label={common("run")}
        tooltip={commandTooltip("runs.run")}
        isDisabled={!toolbar}
        onPress={() => runCommand("runs.run")}
      >
        <span className="run-label">{common("run")}</span>
      </Button>
      <StopButton />
    </div>
  );
}
