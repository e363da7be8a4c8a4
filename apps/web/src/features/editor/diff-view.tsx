import { type ComponentProps, lazy, type ReactNode } from "react";
import { Boundary } from "../../ui/boundary.tsx";
import { loadMonaco } from "./load-monaco.ts";

const DiffEditor = lazy(async () => ({ default: (await loadMonaco()).DiffEditor }));

/** Two texts of the file at `path`, read-only. Fills its parent. */
export function DiffView(props: ComponentProps<typeof DiffEditor>): ReactNode {
  return (
    <Boundary>
      <DiffEditor {...props} />
    </Boundary>
  );
}
