import { posix } from "node:path";
import querystring from "node:querystring";
import { HOMES, homeOf, stagingFolderOf } from "../cluster/cluster-users.ts";
import { FileSystemError } from "../file-system-error.ts";
import { validNames } from "../names.ts";
import { isWithin } from "../paths.ts";

/** What Howdah lets through to a cluster, before HDFS checks its own permissions. */
export interface Reach {
  /** Folders in the user's home that they never see. */
  readonly hiddenInHome: readonly string[];
  isHidden(path: string): boolean;
  /** Gives the path in its one spelling, which is what must be sent. */
  toRead(path: string): string;
  toChange(path: string): string;
}

const normalised = (path: string): string => `/${validNames(path).join("/")}`;

export const WHOLE_REACH: Reach = {
  hiddenInHome: [],
  isHidden: () => false,
  toRead: normalised,
  toChange: normalised,
};

/**
 * A job runs as its user, so HDFS lets them change its staged files, which say what the nodes execute
 * outside the sandbox. Hence they change nothing but what is inside their home, and never see that folder.
 */
export function reachOfUser(user: string, userPrefix: string): Reach {
  const home = homeOf(user);
  const staging = stagingFolderOf(user);

  function whyHidden(path: string): string | undefined {
    if (isWithin(staging, path)) return "Howdah keeps this folder for itself";
    if (path.startsWith(`${HOMES}/${userPrefix}`) && !isWithin(home, path)) return "a home folder is private";
    // These give every file a second name.
    if (/^\/\.reserved(\/|$)|\/\.snapshot(\/|$)/i.test(path)) return "this name is reserved";
    return undefined;
  }

  function denied(path: string, access: string, why: string): FileSystemError {
    const message = `Permission denied: user=${user}, access=${access}, inode="${path}": ${why}`;
    return new FileSystemError("AccessControlException", message, path);
  }

  function toRead(given: string): string {
    const path = normalised(given);
    // In case a gateway on the way decodes the path once too often.
    const why = whyHidden(path) ?? whyHidden(posix.normalize(querystring.unescape(path)));
    if (why) throw denied(path, "EXECUTE", why);
    return path;
  }

  return {
    hiddenInHome: [staging],
    isHidden: (path) => whyHidden(path) !== undefined,
    toRead,
    toChange(given) {
      const path = toRead(given);
      if (!path.startsWith(`${home}/`))
        throw denied(path, "WRITE", `only what is inside ${home} can be changed`);
      return path;
    },
  };
}
