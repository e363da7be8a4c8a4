export type ReadVariables = () => readonly (readonly [name: string, read: () => unknown])[];

export interface Frame {
  /** Stands for one call of a function. */
  readonly call: object;
  readonly site: number;
  readonly variables: ReadVariables;
}

/** Where each of the program's unfinished calls stands, outermost first. */
export class CallStack {
  frames: Frame[] = [];

  /** An exception leaves calls without a word, and a generator comes back without one. */
  move(frame: Frame): void {
    this.leave(frame.call);
    this.frames.push(frame);
  }

  leave(call: object): void {
    const depth = this.frames.findLastIndex((frame) => frame.call === call);
    if (depth >= 0) this.frames.length = depth;
  }
}
