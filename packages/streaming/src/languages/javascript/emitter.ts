// biome-ignore lint/suspicious/noExplicitAny: a script's listener takes whatever its event brings
type Listener = (value?: any) => unknown;

/** The part of Node's EventEmitter that a filter script uses. */
export class Emitter {
  private readonly listeners = new Map<string, readonly Listener[]>();

  on(event: string, listener: Listener): this {
    this.listeners.set(event, [...(this.listeners.get(event) ?? []), listener]);
    return this;
  }

  once(event: string, listener: Listener): this {
    const first: Listener = (value) => {
      this.off(event, first);
      return listener(value);
    };
    return this.on(event, first);
  }

  off(event: string, listener: Listener): this {
    this.listeners.set(event, this.listeners.get(event)?.filter((other) => other !== listener) ?? []);
    return this;
  }

  emit(event: string, value?: unknown): void {
    for (const listener of this.listeners.get(event) ?? []) listener.call(this, value);
  }

  listenerCount(event: string): number {
    return this.listeners.get(event)?.length ?? 0;
  }
}
