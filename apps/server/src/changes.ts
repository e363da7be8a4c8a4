/** Word of each change, for any number of listeners. */
export class Changes<Change = void> {
  private readonly listeners = new Set<(change: Change) => void>();

  /** Gives the way to stop. */
  readonly watch = (listener: (change: Change) => void): (() => void) => {
    this.listeners.add(listener);
    return () => this.listeners.delete(listener);
  };

  readonly tell = (change: Change): void => {
    for (const listener of [...this.listeners]) listener(change);
  };
}
