import { locatedPath, locationOf, plainPath } from "@howdah/protocol/location-paths";
import { type ReactNode, useState } from "react";
import { Dialog } from "../../ui/dialog.tsx";
import { TextField } from "../../ui/fields.tsx";
import { showOverlay } from "../../ui/overlays.tsx";
import { LocationSelect } from "../locations/location-select.tsx";
import { counterpartOn, homePath, pathIn } from "./paths.ts";
import { t } from "./strings.ts";

interface DestinationProps {
  title: string;
  start: string;
  close(folder?: string): void;
}

function Destination({ title, start, close }: DestinationProps): ReactNode {
  const [location, setLocation] = useState(locationOf(start));
  const [typed, setTyped] = useState(`${plainPath(start)}/`);
  const folder = locatedPath(location, pathIn(plainPath(homePath(location)), typed.trim()));

  function moveTo(other: string): void {
    setLocation(other);
    setTyped(`${plainPath(counterpartOn(other, folder) ?? homePath(other))}/`);
  }

  return (
    <Dialog title={title} onClose={close} onSubmit={() => close(folder)}>
      <LocationSelect value={location} onChange={moveTo} />
      <TextField
        label={t("destination")}
        description={t("destinationHint")}
        value={typed}
        onChange={setTyped}
        isRequired
        autoFocus
      />
    </Dialog>
  );
}

/** Asks for a folder on any location. Resolves with nothing when cancelled. */
export function askForDestination(title: string, start: string): Promise<string | undefined> {
  return showOverlay<string>((close) => <Destination title={title} start={start} close={close} />);
}
