import { NameEncoding, type ZipQuery } from "@howdah/protocol/zips";
import { type ReactNode, useState } from "react";
import { hasCode, type RequestError } from "../../../api/errors.ts";
import { Dialog } from "../../../ui/dialog.tsx";
import { Select } from "../../../ui/fields.tsx";
import { showOverlay } from "../../../ui/overlays.tsx";
import { t as viewerText } from "../../viewer/strings.ts";
import { t } from "../strings.ts";

interface NamesDialogProps {
  zipName: string;
  readings: RequestError["details"];
  close(encoding?: NameEncoding): void;
}

function NamesDialog({ zipName, readings, close }: NamesDialogProps): ReactNode {
  const fitting = NameEncoding.options.filter((id) => id in readings);
  const [encoding, setEncoding] = useState(fitting[0]!);
  return (
    <Dialog
      title={t("zipNamesTitle", { name: zipName })}
      size="medium"
      submitLabel={t("unpack")}
      onClose={close}
      onSubmit={() => close(encoding)}
    >
      <p>{t("zipNamesQuestion")}</p>
      <Select<NameEncoding>
        label={t("zipNames")}
        options={fitting.map((id) => ({ id, label: `${readings[id]} · ${viewerText(id)}` }))}
        value={encoding}
        onChange={setEncoding}
      />
    </Dialog>
  );
}

/** Sends a zip. If the server cannot tell how its names read, asks the user and sends it again. */
export async function sendZip<T>(
  zip: File,
  send: (query: ZipQuery) => Promise<T>,
  query: ZipQuery = {},
): Promise<T> {
  try {
    return await send(query);
  } catch (error) {
    if (!hasCode(error, "zip-encoding")) throw error;
    const nameEncoding = await showOverlay<NameEncoding>((close) => (
      <NamesDialog zipName={zip.name} readings={error.details} close={close} />
    ));
    if (!nameEncoding) throw error;
    return sendZip(zip, send, { nameEncoding });
  }
}
