import type { Admitted } from "./admission.ts";

export interface BackgroundRequest {
  readonly signal?: AbortSignal | undefined;
  /** Makes it background work. Called when a run has to wait, and must then end that work. */
  readonly giveWay?: (() => void) | undefined;
}

/** Work that holds no slot and counts against no user: it starts only while a run could start at once. */
export class BackgroundQueue {
  private readonly waiting = new Set<() => void>();
  private readonly running = new Set<BackgroundRequest>();

  constructor(
    private readonly most: number,
    private readonly hasRoom: () => boolean,
  ) {}

  /** Rejects with the signal's reason. */
  admit(request: BackgroundRequest): Promise<Pick<Admitted, "release">> {
    return new Promise((resolve, reject) => {
      const { signal } = request;
      signal?.throwIfAborted();
      const leave = (): void => {
        this.waiting.delete(start);
        reject(signal?.reason);
      };
      const start = (): void => {
        signal?.removeEventListener("abort", leave);
        this.waiting.delete(start);
        this.running.add(request);
        resolve({
          release: () => {
            this.running.delete(request);
            this.advance();
          },
        });
      };
      signal?.addEventListener("abort", leave, { once: true });
      this.waiting.add(start);
      this.advance();
    });
  }

  advance(): void {
    for (const start of this.waiting) {
      if (this.running.size >= this.most || !this.hasRoom()) return;
      start();
    }
  }

  giveWay(): void {
    for (const request of this.running) request.giveWay?.();
  }
}
