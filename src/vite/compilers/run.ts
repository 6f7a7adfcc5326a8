// Runs a compiler's program, with no shell, unless its result is cached.
import { execFile } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync, statSync } from "node:fs";
import { tmpdir } from "node:os";
import { delimiter, join, resolve } from "node:path";
import { promisify } from "node:util";
import { SpirvError } from "../../error.js";
import type { Compiled, Compiler, CompileRequest } from "../options.js";
import { CacheEntry } from "./cache.js";
import { isFile, readDepfile } from "./depfile.js";

/** The options of a ready-made compiler. Paths start at the project's root. */
export interface CompilerOptions {
  /** The program. By default it is looked for on `PATH`. */
  path?: string;
  /** Where to look for includes, after the folder of the file that includes them. */
  includeDirs?: readonly string[];
  /** Macros for every shader. Those of an import win. */
  defines?: Readonly<Record<string, string | number>>;
  /** The function to start at, in HLSL and Slang. */
  entryPoint?: string;
  /** More arguments for the program. */
  args?: readonly string[];
}

export interface Job extends CompileRequest {
  readonly entryPoint: string | undefined;
  /** The macros, the include folders and the user's arguments, which all four programs spell alike. */
  readonly flags: readonly string[];
  readonly output: string;
  readonly depfile: string;
}

interface Program {
  readonly names: readonly string[];
  /** How to get it. */
  readonly source: string;
  /** The arguments of each run. Together they write `output` and `depfile`. */
  commands(job: Job): string[][];
}

/** A compiler that hangs must not hang the build. */
const TIME_LIMIT_MS = 300_000;

function find({ names, source }: Program, path: string | undefined, root: string): string {
  const folders = (process.env.PATH ?? "").split(delimiter).filter(Boolean);
  const places = path ? [resolve(root, path)] : names.flatMap((name) => folders.map((it) => resolve(it, name)));
  const found = places.flatMap((it) => [it, `${it}.exe`]).find(isFile);
  if (found !== undefined) return found;
  const problem = path ? `there is no ${names[0]} at ${places[0]}` : `${names[0]} is not on PATH`;
  throw new SpirvError(
    "compile/missing",
    `${problem}; ${source}. The option \`compile\` chooses another compiler or path`,
  );
}

/** Gives what the program printed. */
async function execute(program: string, args: string[], cwd: string): Promise<string> {
  try {
    const { stdout, stderr } = await promisify(execFile)(program, args, {
      cwd,
      timeout: TIME_LIMIT_MS,
      maxBuffer: 1 << 26,
    });
    return stdout + stderr;
  } catch (error) {
    const { stdout = "", stderr = "", message } = error as Error & { stdout?: string; stderr?: string };
    throw new SpirvError("compile/failed", `${stderr}${stdout}`.trim() || message);
  }
}

export function compilerOf(options: CompilerOptions, program: Program): Compiler {
  const { path, includeDirs = [], defines, entryPoint, args = [] } = options;
  return async (request): Promise<Compiled> => {
    const { file, root, cacheDir } = request;
    const executable = find(program, path, root);
    const folders = includeDirs.map((it) => resolve(root, it));
    const macros = Object.entries({ ...defines, ...request.defines }).map(([name, value]) => `-D${name}=${value}`);
    const flags = [...macros, ...folders.map((it) => `-I${it}`), ...args];
    const jobIn = (folder: string): Job => ({
      ...request,
      entryPoint,
      flags,
      output: join(folder, "out.spv"),
      depfile: join(folder, "out.d"),
    });
    const { size, ctimeMs } = statSync(executable);
    const entry = new CacheEntry(cacheDir, [root, executable, program.commands(jobIn(""))], [size, ctimeMs], folders);
    const cached = entry.read();
    if (cached) return cached;

    const folder = mkdtempSync(join(tmpdir(), "spirts-"));
    try {
      const job = jobIn(folder);
      const printed = [];
      for (const command of program.commands(job)) printed.push(await execute(executable, command, root));
      const dependencies = [...new Set([resolve(file), ...readDepfile(job.depfile, root)])];
      const compiled = { spirv: readFileSync(job.output), dependencies, warnings: printed[0].trim() };
      entry.write(compiled);
      return compiled;
    } finally {
      rmSync(folder, { recursive: true });
    }
  };
}
