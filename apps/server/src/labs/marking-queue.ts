/** After this, a marking no longer keeps the next from starting: an endless loop must not hold up a class. */
const SLOT_MS = 4000;

/** Lets a few markings run at a time, so that a whole class's do not crowd out people's own runs. */
export class MarkingQueue {
  private readonly waiting: (() => void)[] = [];

  constructor(private freeSlots: number) {}

  async run<T>(work: () => Promise<T>): Promise<T> {
    if (this.freeSlots > 0) this.freeSlots--;
    else await new Promise<void>((start) => this.waiting.push(start));
    let holdsSlot = true;
    const leave = (): void => {
      if (!holdsSlot) return;
      holdsSlot = false;
      const next = this.waiting.shift();
      if (next) next();
      else this.freeSlots++;
    };
    const timer = setTimeout(leave, SLOT_MS);
    try {
      return await work();
    } finally {
      clearTimeout(timer);
      leave();
    }
  }
}
