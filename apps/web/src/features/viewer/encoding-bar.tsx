import { convertToUtf8, type Encoding } from "@howdah/protocol/viewer";
import { useMutation } from "@tanstack/react-query";
import type { ReactNode } from "react";
import { call } from "../../api/client.ts";
import { hasCode } from "../../api/errors.ts";
import { Button } from "../../ui/button.tsx";
import { Notice } from "../../ui/feedback.tsx";
import { toastError } from "../../ui/toast.tsx";
import { redirectDocuments } from "../../workbench/documents.ts";
import { hdfsRoute } from "../../workbench/routes.ts";
import { offerUndo } from "../hdfs/operations.ts";
import { nameOf } from "../hdfs/paths.ts";
import { EncodingSelect } from "./encoding-select.tsx";
import { t } from "./strings.ts";
import type { PageProps } from "./view-state.ts";

export function EncodingBar({
  path,
  view,
  change,
  page,
  isStale,
}: PageProps & { isStale: boolean }): ReactNode {
  const { encoding } = view;
  const conversion = useMutation({
    mutationFn: () => call(convertToUtf8, { body: { path, encoding } }),
    onSuccess(written) {
      change({ encoding: "utf-8", picksEncoding: false, place: {} });
      redirectDocuments((url) => (hdfsRoute.match(url)?.path === path ? hdfsRoute.url(written) : url));
      offerUndo(t("converted", { name: nameOf(written.path) }), { ...written, path });
    },
    onError(error) {
      if (hasCode(error, "wrong-encoding"))
        change({ place: { move: "around", offset: Number(error.details.offset) } });
      toastError(error);
    },
  });
  const ifReadable = encoding === "utf-8" ? "pageIsUtf8" : page.isFolder ? "openToConvert" : "readsWell";
  const ifNot = encoding === "utf-8" ? "notUtf8" : "notThisEncoding";
  function pick(picked: Encoding): void {
    // Lines may start at other bytes in another encoding.
    const place = page.start ? { ...page.start, move: "around" as const } : {};
    change({ encoding: picked, picksEncoding: true, place });
  }
  return (
    <div className="viewer-encoding">
      <Notice tone={page.isReadable ? "info" : "warning"}>{t(page.isReadable ? ifReadable : ifNot)}</Notice>
      <div className="toolbar">
        <EncodingSelect className="viewer-inline-field grow" value={encoding} onChange={pick} />
        {!page.isFolder && (
          <Button
            variant="primary"
            isDisabled={encoding === "utf-8" || !page.isReadable || isStale}
            isPending={conversion.isPending}
            onPress={() => conversion.mutate()}
          >
            {t("convert")}
          </Button>
        )}
      </div>
    </div>
  );
}
