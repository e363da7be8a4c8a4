/** Choices that Hadoop is free to make. The host makes them, so no setting of a program's can. */
export interface TaskVariation {
  /** An ordinary run makes one. */
  readonly combinerPasses?: 0 | 1 | 2;
  /** Among records whose keys sort as equal, for the combiner too. An ordinary run keeps the input's order. */
  readonly valueOrder?: "reversed" | "shuffled";
}
