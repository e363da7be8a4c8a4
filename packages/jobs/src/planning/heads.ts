import type { InputDescription } from "@howdah/hadoop/jobs/job-description";
import type { HdfsStatus } from "@howdah/hdfs/file-system";

/** A job's input, cut down to the start of a few files. */
export interface Heads {
  readonly files: number;
  readonly bytesPerFile: number;
}

export interface ListedFile {
  readonly input: InputDescription;
  readonly file: HdfsStatus;
}

/** The inputs take turns, so that a join sees both its sides. A file that is one record cannot be cut. */
export function chooseHeads(listed: readonly ListedFile[], { files, bytesPerFile }: Heads): ListedFile[] {
  const taken = new Map<InputDescription, number>();
  return listed
    .filter(
      ({ input, file }) =>
        file.lengthBytes > 0 && (input.format !== "wholeFile" || file.lengthBytes <= bytesPerFile),
    )
    .map((each) => {
      const turn = taken.get(each.input) ?? 0;
      taken.set(each.input, turn + 1);
      return { ...each, turn };
    })
    .sort((a, b) => a.turn - b.turn)
    .slice(0, files);
}
