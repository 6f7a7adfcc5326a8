// From a shader's file to what an application imports.
import { toWords } from "../binary/input.js";
import { strip } from "../edit/strip.js";
import { SpirvError } from "../error.js";
import { optimize } from "../optimize/optimize.js";
import { reflect } from "../reflect/reflect.js";
import type { Reflection } from "../reflect/types.js";
import { TextCursor } from "../text/cursor.js";
import { findingOf, validateText, type Finding } from "../validate/findings.js";
import { validate } from "../validate/validate.js";
import type { PluginOptions } from "./options.js";
import { reportOf, type Report } from "./report.js";

export interface Shader {
  words: Uint32Array;
  /** Of the file as it is, so that it has every name and is the same under any options. */
  reflection: Reflection;
}

export type Outcome = { shader: Shader; warnings: Report[] } | { error: Report };

/** How many warnings of one shader are shown. */
const MAX_WARNINGS = 10;

export function compile(file: string, bytes: Uint8Array, options: PluginOptions): Outcome {
  const { optimize: preset = "performance", strip: isStripped, declarations, ...rules } = options;
  const text = new TextCursor(bytes);
  const report = (finding: Finding): Report => reportOf(finding, file, text);
  try {
    const [source, diagnostics] = file.endsWith(".spvasm")
      ? validateText(bytes, rules)
      : [toWords(bytes), validate(bytes, rules)];
    const errors = diagnostics.filter(({ severity }) => severity === "error");
    if (errors.length > 0) {
      const more = errors.length > 1 ? ` (and ${errors.length - 1} more)` : "";
      return { error: report({ ...errors[0], message: errors[0].message + more }) };
    }
    const optimized = preset ? optimize(source, { ...rules, preset, validate: false }) : source;
    return {
      shader: { words: isStripped ? strip(optimized) : optimized, reflection: reflect(source) },
      warnings: diagnostics.slice(0, MAX_WARNINGS).map(report),
    };
  } catch (error) {
    if (!(error instanceof SpirvError)) throw error;
    return { error: report(findingOf(error)) };
  }
}
