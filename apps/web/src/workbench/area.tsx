import { Maximize2, Minimize2 } from "lucide-react";
import { type ComponentProps, type ReactNode, useEffect } from "react";
import { IconButton } from "../ui/button.tsx";
import { type AreaId, toggleMaximized, useMaximized } from "./panels.ts";
import { t } from "./strings.ts";

/** A part of the workbench that can take the room of all the others. They stay mounted behind it. */
export function Area({ area, ...props }: ComponentProps<"section"> & { area: AreaId }): ReactNode {
  const isMaximized = useMaximized((state) => state.area === area);
  useEffect(() => () => void (useMaximized.getState().area === area && toggleMaximized(area)), [area]);
  return <section {...props} data-area={area} data-maximized={isMaximized || undefined} />;
}

export function MaximizeButton({ area }: { area: AreaId }): ReactNode {
  const isMaximized = useMaximized((state) => state.area === area);
  return (
    <IconButton
      icon={isMaximized ? Minimize2 : Maximize2}
      label={t(isMaximized ? "restore" : "maximize")}
      onPress={() => toggleMaximized(area)}
    />
  );
}
