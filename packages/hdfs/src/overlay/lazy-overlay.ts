import type { AppendableTree, FileSystem, FileWriter } from "../file-system.ts";
import { FileSystemError } from "../file-system-error.ts";
import { type Overlay, type OverlayOptions, openOverlay } from "./open-overlay.ts";

type Options = OverlayOptions & Pick<Overlay, "fileSystem" | "localFiles">;

/** Any other method is taken for a change, so one that is added later cannot reach the tree underneath. */
const READING_METHODS = new Set<PropertyKey>(["stat", "list", "listPage", "open", "summarize", "pin"]);

/**
 * An overlay that begins at its first change. Until then it shows the trees underneath as they are at each
 * moment, which suits one that is kept open while their owner works.
 */
export class LazyOverlay implements Overlay {
  readonly fileSystem: FileSystem;
  readonly localFiles: AppendableTree;
  private overlay: Overlay | undefined;
  private isClosed = false;

  constructor(
    private readonly options: Options,
    private readonly onChange: () => void,
  ) {
    this.fileSystem = this.viewOf("fileSystem");
    this.localFiles = this.viewOf("localFiles");
  }

  get hasBegun(): boolean {
    return this.overlay !== undefined;
  }

  async close(): Promise<void> {
    const { overlay } = this;
    this.overlay = undefined;
    this.isClosed = true;
    await overlay?.close();
  }

  private viewOf<Part extends "fileSystem" | "localFiles">(part: Part): Options[Part] {
    return new Proxy(this.options[part], {
      get: (base, name) => {
        const value: unknown = Reflect.get(base, name);
        if (typeof value !== "function") return value;
        // An overlay has no such method.
        if (name === "stageOnDisk") return undefined;
        if (name === "quota") return value.bind(base);
        const call = (tree: object, args: unknown[]): Promise<unknown> =>
          Reflect.apply(Reflect.get(tree, name), tree, args);
        return (...args: unknown[]) =>
          READING_METHODS.has(name)
            ? call(this.overlay?.[part] ?? base, args)
            : this.change((overlay) => call(overlay[part], args));
      },
    });
  }

  private async change(work: (overlay: Overlay) => Promise<unknown>): Promise<unknown> {
    if (this.isClosed) throw new FileSystemError("IOException", "The scratch copy has been discarded.");
    this.overlay ??= openOverlay(this.options);
    const result = await work(this.overlay);
    this.onChange();
    if (!isWriter(result)) return result;
    return { ...result, commit: () => result.commit().then(this.onChange) };
  }
}

function isWriter(value: unknown): value is FileWriter {
  return value instanceof Object && "commit" in value;
}
