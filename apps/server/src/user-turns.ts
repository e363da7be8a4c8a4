/** Runs each user's pieces of work one after another. */
export class UserTurns {
  /** These never reject. */
  private readonly last = new Map<number, Promise<unknown>>();

  run<T>(userId: number, work: () => Promise<T>): Promise<T> {
    const result = Promise.resolve(this.last.get(userId)).then(work);
    const ended: Promise<unknown> = result
      .catch(() => {})
      .then(() => this.last.get(userId) === ended && this.last.delete(userId));
    this.last.set(userId, ended);
    return result;
  }

  async idle(): Promise<void> {
    await Promise.all(this.last.values());
  }
}
