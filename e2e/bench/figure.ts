/** One measured number, and Hadoop's for the same work where there is one. */
export interface Figure {
  name: string;
  value: number;
  unit: "ms" | "s" | "MB" | "MB/s" | "kB";
  hadoop?: number;
}

/** What a measurement is given. */
export interface Bench {
  /** The built `howdah` script. */
  cli: string;
  /** An empty folder, removed afterwards. */
  scratch: string;
  /** Hadoop's whole process on the course's WordCount; undefined when Hadoop is left out. */
  hadoopTwoLineMilliseconds(): Promise<number | undefined>;
}

/** Throws if the work that it timed gave a wrong result. */
export type Measure = (bench: Bench) => Promise<Figure[]>;

export function median(values: number[]): number {
  const sorted = values.toSorted((a, b) => a - b);
  return (sorted[Math.floor((sorted.length - 1) / 2)]! + sorted[Math.floor(sorted.length / 2)]!) / 2;
}
