// What a compiler gave for one command line. It is good for as long as the program and all that it read stay the same.
import { createHash } from "node:crypto";
import { mkdirSync, readFileSync, statSync } from "node:fs";
import { dirname, join, relative } from "node:path";
import { replaceFile } from "../../node/replace-file.js";
import { isFile } from "./depfile.js";

interface Result {
  spirv: Buffer;
  dependencies: string[];
  warnings: string;
}

/** A file that changed this shortly before the compiler started may have changed after: some file systems round so. */
const CLOCK_STEP_MS = 2000;

const hashOf = (data: string | Buffer): string => createHash("sha256").update(data).digest("hex");

export class CacheEntry {
  private readonly path: string;
  private readonly started = Date.now();

  /** `key` names the entry, and `version` tells whether the program is still the same. */
  constructor(
    folder: string,
    key: unknown,
    private readonly version: unknown,
    private readonly includeDirs: readonly string[],
  ) {
    this.path = join(folder, `${hashOf(JSON.stringify(key))}.json`);
  }

  /** Nothing if it is missing, stale or damaged. */
  read(): Result | undefined {
    try {
      const stored = JSON.parse(readFileSync(this.path, "utf8")) as Omit<Result, "spirv"> &
        Record<"spirv" | "seal", string>;
      const result = {
        spirv: Buffer.from(stored.spirv, "base64"),
        dependencies: stored.dependencies,
        warnings: stored.warnings,
      };
      return stored.seal === this.sealOf(result) ? result : undefined;
    } catch {
      return undefined;
    }
  }

  write(result: Result): void {
    try {
      const stored = { ...result, spirv: result.spirv.toString("base64"), seal: this.sealOf(result) };
      if (result.dependencies.some((it) => statSync(it).ctimeMs > this.started - CLOCK_STEP_MS)) return;
      mkdirSync(dirname(this.path), { recursive: true });
      replaceFile(this.path, JSON.stringify(stored));
    } catch {
      // A project that cannot be written to still builds.
    }
  }

  /** A hash of the result, of its sources as they are now, and of which files could be included in their place. */
  private sealOf({ spirv, dependencies, warnings }: Result): string {
    const folders = [...new Set([...this.includeDirs, ...dependencies.map(dirname)])];
    const names = new Set(folders.flatMap((folder) => dependencies.map((it) => relative(folder, it))));
    const rivals = folders.flatMap((folder) => [...names].map((name) => join(folder, name))).filter(isFile);
    const sources = dependencies.map((it) => hashOf(readFileSync(it)));
    return hashOf(JSON.stringify([this.version, hashOf(spirv), warnings, dependencies, sources, rivals]));
  }
}
