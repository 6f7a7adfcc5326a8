// Files that appear whole or not at all.
import * as fs from "node:fs";
import { dirname } from "node:path";

export const temporaryName = (): string => `.spirts-${process.pid}-${Math.random().toString(36).slice(2)}.tmp`;

/** Writes beside `path` and renames. If that fails, the old file stays and no other is left. */
export function replaceFile(path: string, data: Uint8Array | string, permissions?: number): void {
  const temporary = `${dirname(path)}/${temporaryName()}`;
  const fd = fs.openSync(temporary, "wx");
  try {
    try {
      if (permissions !== undefined) fs.fchmodSync(fd, permissions);
      fs.writeFileSync(fd, data);
    } finally {
      fs.closeSync(fd);
    }
    fs.renameSync(temporary, path);
  } catch (error) {
    fs.rmSync(temporary, { force: true });
    throw error;
  }
}
