// From one file to a valid module, as the options have edited it.
import { readFileSync } from "node:fs";
import { resolve } from "node:path";
import { specIdIn, type Specialization } from "../analysis/specialization.js";
import { toWords, type Input } from "../binary/input.js";
import { rebind } from "../edit/rebind.js";
import { specialize } from "../edit/specialize.js";
import { SpirvError } from "../error.js";
import { lint } from "../lint/lint.js";
import { reflect } from "../reflect/reflect.js";
import { TextCursor } from "../text/cursor.js";
import { checkText, findingOf, type Check, type Finding } from "../validate/findings.js";
import { validate } from "../validate/validate.js";
import { byExtension } from "./compilers/programs.js";
import type { Compiled, PluginOptions } from "./options.js";
import { compilerReport, Fault, placesIn, reportOf, type Report } from "./report.js";
import { isSource } from "./request.js";

/** What the work on one import is given, and what it finds on the way, even if it fails. */
export interface Work {
  readonly options: PluginOptions;
  readonly root: string;
  readonly cacheDir: string;
  readonly dependencies: Set<string>;
  readonly warnings: Report[];
  /** The keys of the option `specialize` that some shader had. */
  readonly specialized: Set<string>;
}

/** Runs `step`, and makes a fault in `file` of any `SpirvError`. */
export function inFile<T>(file: string, step: () => T, text?: TextCursor): T {
  try {
    return step();
  } catch (error) {
    throw error instanceof SpirvError ? new Fault(reportOf(findingOf(error), file, text)) : error;
  }
}

async function compile(file: string, defines: Record<string, string>, work: Work): Promise<Input> {
  const { options, root, cacheDir, dependencies } = work;
  try {
    const result = await (options.compile || byExtension)({
      file,
      defines,
      env: options.env ?? "vulkan1.1",
      root,
      cacheDir,
    });
    const compiled: Compiled = typeof result === "object" && "spirv" in result ? result : { spirv: result };
    for (const path of compiled.dependencies ?? []) dependencies.add(resolve(root, path));
    if (compiled.warnings) work.warnings.push(compilerReport(compiled.warnings, "compile/warning", file, root));
    return compiled.spirv;
  } catch (error) {
    const output = error instanceof Error ? error.message : String(error);
    // A compiler that fails lists no includes, but it names those that need mending.
    for (const place of placesIn(output, root)) dependencies.add(place.file);
    throw new Fault(compilerReport(output, error instanceof SpirvError ? error.code : "compile/failed", file, root));
  }
}

const isError = ({ severity }: Finding): boolean => severity === "error";

function refuseErrors(findings: readonly Finding[], file: string, text?: TextCursor, when = ""): void {
  const [first, ...others] = findings.filter(isError);
  const more = others.length > 0 ? ` (and ${others.length} more)` : "";
  if (first) throw new Fault(reportOf({ ...first, message: when + first.message + more }, file, text));
}

/** The values that are meant for this module. A function knows its file, so all of its keys must fit. */
function valuesFor(words: Uint32Array, file: string, { options, specialized }: Work): Specialization {
  const { specialize: given } = options;
  if (typeof given !== "object") return given?.(file) ?? {};
  const { specConstants } = reflect(words);
  const own = Object.entries(given).filter(([key]) =>
    specConstants.some(({ id, name }) => id === specIdIn(key) || name === key),
  );
  for (const [key] of own) specialized.add(key);
  return Object.fromEntries(own);
}

export async function loadStage(file: string, defines: Record<string, string>, work: Work): Promise<Uint32Array> {
  const { options, warnings } = work;
  const input = isSource(file) ? await compile(file, defines, work) : readFileSync(file);
  const text = file.endsWith(".spvasm") ? new TextCursor(input as Uint8Array) : undefined;
  const check: Check = (words) => {
    const found = validate(words, options);
    return found.some(isError) ? found : [...found, ...lint(words).filter((it) => !isError(it))];
  };
  const [valid, findings] = inFile(
    file,
    () => (text ? checkText(input as Uint8Array, options, check) : ([toWords(input), check(input)] as const)),
    text,
  );
  refuseErrors(findings, file, text);
  for (const finding of findings) warnings.push(reportOf(finding, file, text));

  const words = inFile(file, () => {
    const values = valuesFor(valid, file, work);
    const fixed = Object.keys(values).length > 0 ? specialize(valid, values) : valid;
    return options.rebind ? rebind(fixed, (descriptor) => options.rebind!(descriptor, file)) : fixed;
  });
  if (!options.transform) return words;
  // It may change the words in place, and return nothing.
  const changed = (await options.transform(words, file)) ?? words;
  refuseErrors(
    inFile(file, () => validate(changed, options)),
    file,
    undefined,
    "after `transform`: ",
  );
  return toWords(changed);
}
