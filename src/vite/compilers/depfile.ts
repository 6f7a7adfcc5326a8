// Reads the Make rule in which a compiler lists the files that it read.
import { readFileSync, statSync } from "node:fs";
import { resolve } from "node:path";

/** Text from a compiler may be no path at all, for which `statSync` throws. */
export function isFile(path: string): boolean {
  try {
    return statSync(path).isFile();
  } catch {
    return false;
  }
}

const unescaped = (text: string): string => text.replace(/\\([ #:[\]\\])|\$(\$)/g, "$1$2");

/** glslang and Slang escape the spaces in a path, and glslc and DXC do not. So a path runs on until it names a file. */
export function readDepfile(depfile: string, root: string): string[] {
  const rule = readFileSync(depfile, "utf8").replace(/\\\r?\n/g, " ");
  const files: string[] = [];
  let path = "";
  for (const word of rule.slice(rule.search(/:\s/) + 1).split(/[ \r\n]/)) {
    path = path === "" ? word : `${path} ${word}`;
    const found = [path, unescaped(path)].map((it) => resolve(root, it)).find(isFile);
    if (found === undefined) continue;
    files.push(found);
    path = "";
  }
  // Without all of them, a stale result would be taken for fresh.
  if (path.trim() !== "") throw new Error(`the compiler read a file that is not there: ${path.trim()}`);
  return files;
}
