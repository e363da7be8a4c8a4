import {
  type Flow,
  type Lineage,
  traceInputRecord,
  traceOutputLine,
  type WhatIf,
} from "@howdah/protocol/trace";
import type { UseQueryOptions } from "@tanstack/react-query";
import { X } from "lucide-react";
import { type ReactNode, useLayoutEffect, useMemo, useRef, useState } from "react";
import { IconButton } from "../../../ui/button.tsx";
import { ScrollRegion } from "../../../ui/scroll-region.tsx";
import { StepButton } from "../../steps/buttons.tsx";
import { LineageView } from "../lineage/lineage-view.tsx";
import { goalOf } from "../parts.tsx";
import { replayQuery } from "../queries.ts";
import { t as common } from "../strings.ts";
import { captionOf } from "./caption.ts";
import { buildDiagram, type Item } from "./diagram.ts";
import { flyIn } from "./fly-in.ts";
import { Player } from "./player.tsx";
import { type Scene, SceneContext } from "./scene.ts";
import { ShuffleLines } from "./shuffle-lines.tsx";
import { MapSide, ReduceSide } from "./sides.tsx";
import { t } from "./strings.ts";
import { useFit } from "./use-fit.ts";

function lineageQuery({ jobId }: Flow, whatIf: WhatIf, item: Item, from: number): UseQueryOptions<Lineage> {
  const { input, output, key } = item;
  const params = { jobId };
  if (input)
    return replayQuery(traceInputRecord, {
      params,
      query: { ...whatIf, map: input.map, index: input.index },
    });
  return replayQuery(traceOutputLine, { params, query: { ...whatIf, ...output!, text: key, from } });
}

/** The picture of one flow, with its player and the lineage of the line that was chosen in it. */
export function FlowView({ flow, whatIf }: { flow: Flow; whatIf: WhatIf }): ReactNode {
  const diagram = useMemo(() => buildDiagram(flow), [flow]);
  const [moved, setStep] = useState<number>();
  const step = moved ?? diagram.steps.length - 1;
  const [pointedId, setPointedId] = useState<string>();
  const [chosen, setChosen] = useState<Item>();
  const picture = useRef<HTMLDivElement>(null);
  useFit(picture);
  useLayoutEffect(() => {
    if (moved !== undefined) flyIn(picture.current!);
  }, [moved]);
  useLayoutEffect(() => {
    picture
      .current!.querySelector("[aria-pressed=true]")
      ?.scrollIntoView({ block: "nearest", inline: "nearest" });
  }, [chosen]);

  const { call } = diagram.steps[step]!;
  const followedId = pointedId ?? chosen?.id;
  const running = call ? [call.id, ...call.writes.map(({ id }) => id)] : [];
  const scene: Scene = {
    flow,
    diagram,
    step,
    lit: followedId === undefined ? new Set(running) : diagram.relativesOf(followedId),
    chosenId: chosen?.id,
    onPoint: setPointedId,
    onChoose: (item) => setChosen(item === chosen ? undefined : item),
  };
  return (
    <SceneContext.Provider value={scene}>
      <div className="flow-body">
        <ScrollRegion className="flow-scroller grow" label={t("diagram")}>
          <div className="flow-picture" ref={picture}>
            <MapSide onStep={setStep} />
            {flow.totals.reduces > 0 && (
              <>
                <ShuffleLines />
                <ReduceSide onStep={setStep} />
              </>
            )}
          </div>
        </ScrollRegion>
        {chosen && (
          <aside className="flow-lineage" aria-label={common("lineage")}>
            <IconButton icon={X} label={t("closeLineage")} onPress={() => setChosen(undefined)} />
            <LineageView
              key={chosen.id}
              whatIf={whatIf}
              queryFrom={(from) => lineageQuery(flow, whatIf, chosen, from)}
            />
          </aside>
        )}
      </div>
      <Player
        step={step}
        count={diagram.steps.length}
        caption={captionOf(flow, diagram.steps[step]!)}
        onStep={setStep}
      >
        {call && <StepButton source={{ jobId: flow.jobId, whatIf }} goal={goalOf(call)} />}
      </Player>
    </SceneContext.Provider>
  );
}
