// Files that appear whole or not at all.
import * as fs from "node:fs";
import { dirname } from "node:path";

export const temporaryName = (): string => `.spirts-${process.pid}-${Math.random().toString(36).slice(2)}.tmp`;

/** What `fchown` takes for an owner or a group that is to stay. */
const UNCHANGED = -1;

/** Gives whether the system allowed it: only root gives a file away, and others choose among their own groups. */
function tryChown(fd: number, uid: number, gid: number): boolean {
  try {
    fs.fchownSync(fd, uid, gid);
    return true;
  } catch {
    return false;
  }
}

function inherit(fd: number, { uid, gid, mode }: fs.Stats): void {
  const [sameGroup, sameOwner] = [tryChown(fd, UNCHANGED, gid), tryChown(fd, uid, UNCHANGED)];
  // If the group changes, it gets no right that others lacked. If it or the owner does, the set-id bits go.
  if (!sameGroup) mode &= ~0o070 | (mode << 3);
  fs.fchmodSync(fd, mode & (sameGroup && sameOwner ? 0o7777 : 0o777));
}

function holds(path: string, { size }: fs.Stats, data: Uint8Array | string): boolean {
  try {
    return (
      size === Buffer.byteLength(data) &&
      fs.readFileSync(path).equals(typeof data === "string" ? Buffer.from(data) : data)
    );
  } catch {
    // A file that may not be read may still be replaced.
    return false;
  }
}

/**
 * Writes beside the file and renames. If that fails, the old file stays and no other is left.
 * A file that was there keeps its owner, group, mode and the symbolic links to it, and stays if it may not be written.
 * One that has these bytes already is left alone, so that its time stamp starts no later step of a build.
 */
export function replaceFile(name: string, data: Uint8Array | string): void {
  const old = fs.statSync(name, { throwIfNoEntry: false });
  if (old?.isFile() && holds(name, old, data)) return;
  const path = old ? fs.realpathSync.native(name) : name;
  if (old) fs.accessSync(path, fs.constants.W_OK);
  const temporary = `${dirname(path)}/${temporaryName()}`;
  // The old file may be private, so the new one is until it has the old one's mode.
  const fd = fs.openSync(temporary, "wx", old ? 0o600 : 0o666);
  try {
    try {
      fs.writeFileSync(fd, data);
      if (old) inherit(fd, old);
    } finally {
      fs.closeSync(fd);
    }
    fs.renameSync(temporary, path);
  } catch (error) {
    fs.rmSync(temporary, { force: true });
    throw error;
  }
}
