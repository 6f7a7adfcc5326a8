// Builds the package afresh in a temporary folder, and puts the modules beside it.
import { buildSync } from "esbuild";
import { copyFileSync, mkdirSync, mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { alternate, attempt, fastest, run } from "./measure.js";
import type { Probes } from "./probe.js";
import type { Sample } from "./samples.js";
import type { Row } from "./table.js";

export const manifest: { bin: { spirts: string }; exports: Record<string, { node?: string; default?: string }> } =
  JSON.parse(readFileSync("package.json", "utf8"));

export interface Job {
  readonly name: string;
  /** The programs that must be on PATH. */
  readonly needs: string[];
  rows(bench: Bench): Iterable<Row> | AsyncIterable<Row>;
}

export interface Invocation {
  readonly line: string[];
  /** For its standard input. */
  readonly input?: string;
}

export class Bench {
  readonly scratch = mkdtempSync(join(tmpdir(), "spirts-bench-"));
  readonly command = [process.execPath, join(this.scratch, manifest.bin.spirts)];
  /** Smallest first. */
  readonly samples: Sample[];

  /** `seconds` is how long each measurement goes on. */
  constructor(
    folder: string | undefined,
    readonly seconds: number,
  ) {
    process.on("exit", () => rmSync(this.scratch, { recursive: true }));
    copyFileSync("package.json", join(this.scratch, "package.json"));
    run([process.execPath, "scripts/build.js", "--no-types", "--outdir", join(this.scratch, "dist")]);
    const outfile = join(this.scratch, "probe.js");
    buildSync({
      entryPoints: ["bench/probe.ts"],
      outfile,
      bundle: true,
      platform: "node",
      format: "esm",
      external: ["spirts"],
    });
    this.samples = this.probe("stage", folder ?? this.probe("examples", this.folder("examples")), this.folder("in"));
  }

  folder(name: string): string {
    mkdirSync(join(this.scratch, name), { recursive: true });
    return join(this.scratch, name);
  }

  probe<Name extends keyof Probes>(name: Name, ...args: Parameters<Probes[Name]>): Awaited<ReturnType<Probes[Name]>> {
    const node = [process.execPath, "--expose-gc", join(this.scratch, "probe.js")];
    const { status, stdout, stderr } = attempt(node, JSON.stringify([name, ...args]));
    process.stderr.write(stderr);
    if (status !== 0) throw new Error(`the ${name} probe failed`);
    return JSON.parse(stdout.toString());
  }

  /** The times of whole commands, which take turns. `prepare` runs before each pass, off the clock. */
  times(commands: Invocation[], prepare?: () => void): number[] {
    const sides = commands.map(
      ({ line, input }) =>
        (seconds: number) =>
          fastest(() => attempt(line, input), seconds, 0, prepare),
    );
    return alternate(sides, this.seconds);
  }
}
