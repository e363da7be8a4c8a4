import type { AppendableTree, FileSystem } from "@howdah/hdfs";
import { LazyOverlay } from "@howdah/hdfs/overlay/lazy-overlay";
import type { User } from "@howdah/protocol/accounts";
import { BUILT_IN_LOCATION } from "@howdah/protocol/location-paths";
import type { DataFolder } from "@howdah/storage";
import { Changes } from "../changes.ts";
import type { LocationService } from "../locations/location-service.ts";

const IDLE_MS = 30 * 60_000;
const SCRATCH_LIMITS = { maxBytes: 2 * 2 ** 30, maxEntries: 20_000 };

interface Scratch {
  readonly timer: NodeJS.Timeout;
  /** By what each covers: a project's local files, by its id, or a location's HDFS, by its name. */
  readonly overlays: Map<number | string, LazyOverlay>;
}

/** A user's files. During a visit, they are a scratch copy that lasts from one request to the next. */
export class Visits {
  private readonly scratches = new Map<string, Scratch>();
  private readonly changes = new Changes<string>();
  /** Tells the name of the student whose scratch copy has changed. */
  readonly watch = this.changes.watch;

  constructor(
    private readonly folder: DataFolder,
    private readonly locations: LocationService,
  ) {}

  fileSystemOf(user: User, location: string = BUILT_IN_LOCATION): FileSystem {
    return user.visitor
      ? this.overlayOf(user, location).fileSystem
      : this.locations.fileSystemOf(user, location);
  }

  localFilesOf(user: User, projectId: number, files: AppendableTree): AppendableTree {
    return user.visitor ? this.overlayOf(user, projectId, files).localFiles : files;
  }

  hasWritten(user: User): boolean {
    return [...(this.scratches.get(keyOf(user))?.overlays.values() ?? [])].some(({ hasBegun }) => hasBegun);
  }

  async discard(user: User): Promise<void> {
    const scratch = this.scratches.get(keyOf(user));
    if (!scratch) return;
    const running = "SELECT 1 FROM runs WHERE lease_id IS NOT NULL AND user_id = ? AND visitor_id = ?";
    if (this.folder.sql(running).get(user.id, user.visitor!.id)) {
      scratch.timer.refresh();
      return;
    }
    this.scratches.delete(keyOf(user));
    this.changes.tell(user.name);
    await close(scratch);
  }

  async close(): Promise<void> {
    await Promise.all([...this.scratches.values()].map(close));
  }

  private overlayOf(user: User, covered: number | string, localFiles?: AppendableTree): LazyOverlay {
    const expire = (): void => void this.discard(user).catch(process.emitWarning);
    const scratch = this.scratches.get(keyOf(user)) ?? {
      timer: setTimeout(expire, IDLE_MS).unref(),
      overlays: new Map(),
    };
    this.scratches.set(keyOf(user), scratch);
    scratch.timer.refresh();
    if (!scratch.overlays.has(covered)) {
      const fileSystem = this.locations.fileSystemOf(
        user,
        typeof covered === "string" ? covered : BUILT_IN_LOCATION,
      );
      const options = {
        fileSystem,
        localFiles: localFiles ?? fileSystem,
        makeScratchFolder: () => this.folder.makeTemporaryFolder(),
        limits: SCRATCH_LIMITS,
      };
      scratch.overlays.set(covered, new LazyOverlay(options, () => this.changes.tell(user.name)));
    }
    return scratch.overlays.get(covered)!;
  }
}

function keyOf({ id, visitor }: User): string {
  return `${visitor?.id}/${id}`;
}

async function close({ timer, overlays }: Scratch): Promise<void> {
  clearTimeout(timer);
  await Promise.all([...overlays.values()].map((overlay) => overlay.close()));
}
