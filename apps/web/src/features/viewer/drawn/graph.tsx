import { useQuery } from "@tanstack/react-query";
import { Download, Scan, ZoomIn, ZoomOut } from "lucide-react";
import { type PointerEvent, type ReactNode, useMemo, useState } from "react";
import { formatPercent } from "../../../i18n/format.ts";
import { IconButton } from "../../../ui/button.tsx";
import { attempt } from "../../../ui/toast.tsx";
import { workerQuery } from "./ask-worker.ts";
import type { Drawing } from "./lay-out.ts";
import { Pending } from "./pending.tsx";
import { t } from "./strings.ts";
import { useZoom } from "./use-zoom.ts";

const ZOOM_STEP = 1.4;

interface GraphProps {
  /** That of the file, which the exported one takes. */
  name: string;
  description?: string;
}

const startWorker = (): Worker =>
  new Worker(new URL("./graph-worker.ts", import.meta.url), { type: "module" });

/** Draws Graphviz's dot language. */
export function Graph({ source, ...props }: GraphProps & { source: string }): ReactNode {
  const query = useQuery(workerQuery<Drawing>("graph", startWorker, source));
  return query.data ? <Picture key={source} {...props} {...query.data} /> : <Pending query={query} />;
}

function pan({ currentTarget, movementX, movementY, pointerId }: PointerEvent): void {
  if (currentTarget.hasPointerCapture(pointerId))
    currentTarget.parentElement!.scrollBy(-movementX, -movementY);
}

function Picture({ name, description, svg, width, height }: GraphProps & Drawing): ReactNode {
  const { frame, scale, zoomBy, fit } = useZoom(width);
  // As an image, an SVG runs no script, follows no link and fetches nothing.
  const source = useMemo(() => `data:image/svg+xml,${encodeURIComponent(svg)}`, [svg]);
  const [isBroken, setBroken] = useState(false);
  if (isBroken) return <Pending query={{ error: new Error(t("broken")) }} />;
  const label = description || t("graphOf", { name });
  const save = async (): Promise<void> => (await import("./export-svg.ts")).exportSvg(svg, name);
  return (
    <div className="viewer-graph">
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: so that the keyboard can scroll it */}
      <figure ref={frame} className="viewer-graph-frame" aria-label={label} tabIndex={0}>
        <img
          src={source}
          alt={label}
          draggable={false}
          data-fitted={scale === undefined}
          style={scale === undefined ? undefined : { width: width * scale, height: height * scale }}
          onError={() => setBroken(true)}
          onPointerDown={(event) => event.currentTarget.setPointerCapture(event.pointerId)}
          onPointerMove={pan}
        />
      </figure>
      <div className="toolbar viewer-footer small">
        <IconButton icon={ZoomOut} label={t("zoomOut")} onPress={() => zoomBy(1 / ZOOM_STEP)} />
        <IconButton icon={ZoomIn} label={t("zoomIn")} onPress={() => zoomBy(ZOOM_STEP)} />
        <IconButton icon={Scan} label={t("fit")} onPress={fit} />
        <span className="grow muted">{scale !== undefined && formatPercent(scale)}</span>
        <IconButton icon={Download} label={t("exportSvg")} onPress={() => attempt(save)} />
      </div>
    </div>
  );
}
