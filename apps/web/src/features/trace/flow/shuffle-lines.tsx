import { type ReactNode, useLayoutEffect, useRef, useState } from "react";
import { partitionColour, useScene } from "./scene.ts";

interface Line {
  readonly reduce: number;
  readonly path: string;
}

/** From each map's ports to the partitions, wherever the layout has put them. */
function measure(svg: SVGSVGElement): Line[] {
  const picture = svg.closest(".flow-picture")!;
  const frame = svg.getBoundingClientRect();
  return [...picture.querySelectorAll<HTMLElement>(".flow-port")].map((port) => {
    const reduce = Number(port.dataset.to);
    const from = port.getBoundingClientRect();
    // Level with the edges that go on from there.
    const to = picture.querySelector(`[data-stage="copy"][data-task="${reduce}"] + .flow-edge hr`)!;
    const start = from.top + from.height / 2 - frame.top;
    const end = to.getBoundingClientRect().top + 1 - frame.top;
    const middle = frame.width / 2;
    return {
      reduce,
      path: `M${from.right - frame.left} ${start} H0 C${middle} ${start} ${middle} ${end} ${frame.width} ${end}`,
    };
  });
}

export function ShuffleLines(): ReactNode {
  const { diagram, step } = useScene();
  const svg = useRef<SVGSVGElement>(null);
  const [lines, setLines] = useState<Line[]>([]);
  useLayoutEffect(() => {
    const element = svg.current!;
    const observer = new ResizeObserver(() => setLines(measure(element)));
    for (const part of element.closest(".flow-picture")!.children) observer.observe(part);
    return () => observer.disconnect();
  }, [diagram]);
  return (
    <div className="flow-shuffle">
      <svg ref={svg} aria-hidden="true">
        {lines.map(({ reduce, path }) => (
          <path
            key={path}
            d={path}
            style={partitionColour(reduce)}
            data-faint={step < diagram.doneAt("copy", reduce) || undefined}
          />
        ))}
      </svg>
    </div>
  );
}
