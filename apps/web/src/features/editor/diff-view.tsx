import type { ComponentProps, ReactNode } from "react";
import { Boundary } from "../../ui/boundary.tsx";
import { monacoComponent } from "./load-monaco.tsx";

const DiffEditor = monacoComponent("DiffEditor");

/** Two texts of the file at `path`, read-only. Fills its parent. */
export function DiffView(props: ComponentProps<typeof DiffEditor>): ReactNode {
  return (
    <Boundary>
      <DiffEditor {...props} />
    </Boundary>
  );
}
