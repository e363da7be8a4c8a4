import type { FsCommand } from "../command.ts";
import { failure } from "../item.ts";

function unsupported(usage: string, reason: string): FsCommand {
  return {
    usage,
    help: reason,
    operands: [0, Infinity],
    takesDashedOperands: true,
    run: () => Promise.reject(failure(reason)),
  };
}

const NO_SNAPSHOTS = "Howdah does not support snapshots.";
const NO_ACLS = "Howdah does not support ACLs. Use -ls and -chmod.";
const NO_XATTRS = "Howdah does not support extended attributes.";

/** Commands of Hadoop's that say why they do nothing here. */
export const UNSUPPORTED_COMMANDS = {
  checksum: unsupported("[-v] <src> ...", "Howdah does not support block checksums."),
  createSnapshot: unsupported("<snapshotDir> [<snapshotName>]", NO_SNAPSHOTS),
  deleteSnapshot: unsupported("<snapshotDir> <snapshotName>", NO_SNAPSHOTS),
  renameSnapshot: unsupported("<snapshotDir> <oldName> <newName>", NO_SNAPSHOTS),
  getfacl: unsupported("[-R] <path>", NO_ACLS),
  setfacl: unsupported("[-R] [{-b|-k} {-m|-x <acl_spec>} <path>]|[--set <acl_spec> <path>]", NO_ACLS),
  getfattr: unsupported("[-R] {-n name | -d} [-e en] <path>", NO_XATTRS),
  setfattr: unsupported("{-n name [-v value] | -x name} <path>", NO_XATTRS),
  moveToLocal: unsupported("<src> <localdst>", "Option '-moveToLocal' is not implemented yet."),
};
