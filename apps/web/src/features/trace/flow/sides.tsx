import type { Flow, FlowMap, FlowReduce, Volume } from "@howdah/protocol/trace";
import type { ReactNode } from "react";
import { formatBytes } from "../../../i18n/format.ts";
import { nameOf } from "../../hdfs/paths.ts";
import { t as common } from "../strings.ts";
import { Box, Edge } from "./box.tsx";
import type { Stage } from "./diagram.ts";
import { partitionColour, useScene } from "./scene.ts";
import { t } from "./strings.ts";

const MAX_FILES_PER_TASK = 8;

export function volumeText({ records, bytes }: Volume): string {
  return `${t("records", { count: records })} · ${formatBytes(bytes)}`;
}

function totalOf({ totals }: Flow, stage: Stage): string {
  if (stage === "input") return `${t("splits", { count: totals.maps })} · ${formatBytes(totals.input.bytes)}`;
  if (stage === "group") return t("groups", { count: totals.groups });
  if (stage === "reduce") return t("records", { count: totals.output.records });
  return volumeText(stage === "map" ? totals.mapped : stage === "files" ? totals.output : totals.shuffled);
}

function sumOf(files: FlowMap["files"]): Volume {
  const total = (name: keyof Volume): number => files.reduce((sum, file) => sum + file[name], 0);
  return { records: total("records"), bytes: total("bytes") };
}

interface SideProps {
  onStep(step: number): void;
}

/** A grid with a column for each stage and one for each edge between them, and a lane for each task. */
function Side({
  stages,
  onStep,
  children,
}: SideProps & { stages: readonly Stage[]; children: ReactNode }): ReactNode {
  const { flow, diagram, step } = useScene();
  return (
    <div className="flow-side" style={{ "--columns": 2 * stages.length } as object}>
      <div className="flow-headings">
        {stages.map((stage, column) => (
          <button
            key={stage}
            type="button"
            title={t("goToStage")}
            style={{ gridColumn: `${2 * column + 1} / span 2` }}
            aria-current={diagram.steps[step]!.stage === stage ? "step" : undefined}
            onClick={() => onStep(diagram.steps.findLastIndex((each) => each.stage === stage))}
          >
            <strong>{t(stage)}</strong>
            <span>{totalOf(flow, stage)}</span>
          </button>
        ))}
      </div>
      {children}
    </div>
  );
}

function Files({ task, files }: { task: number; files: FlowMap["files"] }): ReactNode {
  return (
    <div className="flow-files">
      {files.slice(0, MAX_FILES_PER_TASK).map(({ name, records, bytes }) => (
        <Box
          key={name}
          stage="files"
          task={task}
          name={name}
          title={name}
          detail={formatBytes(bytes)}
          count={records}
        />
      ))}
      {files.length > MAX_FILES_PER_TASK && (
        <span className="flow-more">{t("moreFiles", { count: files.length - MAX_FILES_PER_TASK })}</span>
      )}
    </div>
  );
}

export function MapSide({ onStep }: SideProps): ReactNode {
  const { flow, diagram } = useScene();
  const stages =
    flow.totals.reduces === 0 ? diagram.stages : diagram.stages.slice(0, diagram.stages.indexOf("copy"));
  const hidden = flow.totals.maps - flow.maps.length;
  return (
    <Side stages={stages} onStep={onStep}>
      {flow.maps.map((map) => (
        <MapLane key={map.index} map={map} stages={stages} />
      ))}
      {hidden > 0 && <div className="flow-more">{t("moreMaps", { count: hidden })}</div>}
    </Side>
  );
}

function MapLane({ map, stages }: { map: FlowMap; stages: readonly Stage[] }): ReactNode {
  const { flow, diagram, step } = useScene();
  const { index, split, input, output, sent, sentTo, files } = map;
  const range = t("byteRange", { start: split.start, end: split.start + split.length });
  return (
    <div className="flow-lane">
      <Box stage="input" task={index} title={nameOf(split.path)} detail={range} count={input.records} />
      <Edge from="input" task={index} volume={input} />
      <Box
        stage="map"
        task={index}
        title={common("mapTask", { index })}
        detail={map.mapper ?? t("passesOn")}
        count={output.records}
      />
      {stages.length > 2 && <Edge from="map" task={index} volume={output} />}
      {stages.includes("combine") && (
        <Box
          stage="combine"
          task={index}
          title={t("combinerOf", { index })}
          detail={flow.classes.combiner}
          count={sent.records}
        />
      )}
      {stages.includes("files") ? (
        <Files task={index} files={files} />
      ) : (
        <div className="flow-ports">
          {[...sentTo.entries()]
            .filter(([, volume]) => volume.records > 0)
            .map(([reduce, volume]) => (
              <div
                key={reduce}
                className="flow-port"
                style={partitionColour(reduce)}
                data-to={reduce}
                data-later={step < diagram.doneAt("copy", reduce) || undefined}
              >
                <strong>{t("toPartition", { index: reduce })}</strong>
                <span>{t("records", { count: volume.records })}</span>
                <span>{formatBytes(volume.bytes)}</span>
              </div>
            ))}
        </div>
      )}
    </div>
  );
}

export function ReduceSide({ onStep }: SideProps): ReactNode {
  const { flow, diagram } = useScene();
  const hidden = flow.totals.reduces - flow.reduces.length;
  return (
    <Side stages={diagram.stages.slice(diagram.stages.indexOf("copy"))} onStep={onStep}>
      {flow.reduces.map((reduce) => (
        <ReduceLane key={reduce.index} reduce={reduce} />
      ))}
      {hidden > 0 && <div className="flow-more">{t("moreReduces", { count: hidden })}</div>}
      {/* Through MultipleOutputs, a mapper can write files past the reducers. */}
      {flow.maps
        .filter(({ files }) => files.length > 0)
        .map(({ index, files }) => (
          <div key={index} className="flow-lane flow-bypass">
            <strong>{common("mapTask", { index })}</strong>
            <Edge from="map" task={index} volume={sumOf(files)} />
            <Files task={index} files={files} />
          </div>
        ))}
    </Side>
  );
}

function ReduceLane({ reduce: { index, input, groups, files } }: { reduce: FlowReduce }): ReactNode {
  const { classes } = useScene().flow;
  const output = sumOf(files);
  return (
    <div className="flow-lane" style={partitionColour(index)}>
      <Box
        stage="copy"
        task={index}
        title={t("sortedFor", { index })}
        detail={classes.partitioner ?? t("hashed")}
        count={input.records}
      />
      <Edge from="copy" task={index} volume={input} />
      <Box
        stage="group"
        task={index}
        title={t("groupsOf", { index })}
        detail={classes.groupingComparator ?? t("byKey")}
        count={groups}
      />
      <Edge from="group" task={index} volume={input} label={t("groups", { count: groups })} />
      <Box
        stage="reduce"
        task={index}
        title={common("reduceTask", { index })}
        detail={classes.reducer ?? t("passesOn")}
        count={output.records}
      />
      <Edge from="reduce" task={index} volume={output} />
      <Files task={index} files={files} />
    </div>
  );
}
