import { discardScratch, getScratch } from "@howdah/protocol/visits";
import { useQuery } from "@tanstack/react-query";
import type { ReactNode } from "react";
import { call } from "../../api/client.ts";
import { currentUser } from "../../api/session.ts";
import { Button } from "../../ui/button.tsx";
import { Notice } from "../../ui/feedback.tsx";
import { attempt } from "../../ui/toast.tsx";
import { personLabel } from "../classes/person-name.tsx";
import { hdfsQuery } from "../hdfs/queries.ts";
import { t } from "./strings.ts";

export function VisitBanner(): ReactNode {
  const { data } = useQuery(hdfsQuery(["scratch"], (signal) => call(getScratch, { signal })));
  const discard = (
    <Button variant="link" onPress={() => attempt(() => call(discardScratch, {}))}>
      {t("discard")}
    </Button>
  );
  return (
    <Notice tone="warning" actions={data?.isInUse && discard}>
      <strong>{t("visiting", { name: personLabel(currentUser()) })}</strong>{" "}
      {t(data?.isInUse ? "inScratch" : "hint")}
    </Notice>
  );
}
