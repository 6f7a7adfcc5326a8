// A bundle of its own, loaded only for an argument that looks like a glob and names no file.
import { globSync, isDynamicPattern } from "tinyglobby";

/** The files that match, as paths relative to `base`: the folder that the pattern names before its first wildcard. */
export function expandGlob(pattern: string): { base: string; matches: string[] } {
  const parts = (process.platform === "win32" ? pattern.replaceAll("\\", "/") : pattern).split("/");
  const wild = parts.findIndex((part) => isDynamicPattern(part) || part.includes("{"));
  const fixed = wild < 0 ? parts.length - 1 : wild;
  const base = fixed === 0 ? "." : `${parts.slice(0, fixed).join("/")}/`;
  return { base, matches: globSync(parts.slice(fixed).join("/"), { cwd: base, expandDirectories: false }).sort() };
}
