import { type ReactNode, useState } from "react";
import { Boundary } from "../ui/boundary.tsx";

/** Mounts its content when first shown and keeps it, so that scrolling and typing survive a change of tab. */
export function KeptView({ isShown, children }: { isShown: boolean; children: ReactNode }): ReactNode {
  const [wasShown, setWasShown] = useState(isShown);
  if (isShown && !wasShown) setWasShown(true);
  return (
    wasShown && (
      <div className="fill scroll" hidden={!isShown}>
        <Boundary>{children}</Boundary>
      </div>
    )
  );
}
