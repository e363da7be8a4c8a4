import type { ReactNode } from "react";
import { errorMessage } from "../../../api/errors.ts";
import { Button } from "../../../ui/button.tsx";
import { Loading, Notice } from "../../../ui/feedback.tsx";
import { t } from "./strings.ts";

interface Query {
  error: Error | null;
  refetch?(): unknown;
}

/** Stands in for what is not drawn yet, or cannot be. */
export function Pending({ query: { error, refetch } }: { query: Query }): ReactNode {
  if (!error) {
    return <Loading>{t("drawing")}</Loading>;
  }
  return (
    <div className="viewer-refusal">
      <Notice tone="warning" actions={refetch && <Button onPress={() => refetch()}>{t("retry")}</Button>}>
        {errorMessage(error)}
      </Notice>
    </div>
  );
}
