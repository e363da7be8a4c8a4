import { type Encoding, viewerLimits } from "@howdah/protocol/viewer";
import { useQuery } from "@tanstack/react-query";
import type { ReactNode } from "react";
import { formatBytes } from "../../../i18n/format.ts";
import { nameOf } from "../../hdfs/paths.ts";
import { hdfsQuery } from "../../hdfs/queries.ts";
import { readSmallFile } from "../small-file.ts";
import { Pending } from "./pending.tsx";
import { t } from "./strings.ts";

interface FileTextProps {
  path: string;
  encoding?: Encoding;
  children(text: string): ReactNode;
}

/** Draws a whole file of HDFS, and again when it changes. */
export function FileText({ path, encoding = "utf-8", children }: FileTextProps): ReactNode {
  const query = useQuery({
    ...hdfsQuery(["whole", path, encoding], async (signal) => {
      const file = await readSmallFile(path, viewerLimits.drawBytes, signal);
      if (!file)
        throw new Error(t("tooLarge", { name: nameOf(path), size: formatBytes(viewerLimits.drawBytes) }));
      return new TextDecoder(encoding).decode(file.bytes);
    }),
    gcTime: 0,
  });
  return query.isSuccess ? children(query.data) : <Pending query={query} />;
}
