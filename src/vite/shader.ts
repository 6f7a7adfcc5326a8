// From an import to all that it exports.
import { strip } from "../edit/strip.js";
import { optimize } from "../optimize/optimize.js";
import { reflect } from "../reflect/reflect.js";
import type { Reflection } from "../reflect/types.js";
import { WgslError } from "../wgsl/refusal.js";
import type { WgslShader } from "../wgsl/result.js";
import { toWgsl } from "../wgsl/to-wgsl.js";
import { isFile } from "./compilers/depfile.js";
import { Fault, refusalReport, reportOf } from "./report.js";
import type { Request } from "./request.js";
import { inFile, loadStage, type Work } from "./stage.js";

export interface Stage {
  words: Uint32Array;
  /** From before optimizing and stripping, so that it has every name and is the same in a build as in the dev server. */
  reflection: Reflection;
}

export interface Shader {
  stages: Stage[];
  wgsl: WgslShader | undefined;
}

/** It takes the words as they were written: a browser optimizes anyway, and no resource drops out of the types. */
function translate(modules: Uint32Array[], files: readonly string[], { options }: Work): WgslShader {
  return inFile(files[0], () => {
    try {
      return toWgsl(modules, { minify: options.strip, ...options.wgsl });
    } catch (error) {
      throw error instanceof WgslError ? new Fault(refusalReport(error, files)) : error;
    }
  });
}

function checkRequest({ files, stray }: Request): void {
  const missing = files.find((it) => !isFile(it));
  if (stray === undefined && missing === undefined) return;
  const message =
    stray === undefined ? `there is no ${missing}` : `"${stray}" is neither a shader nor a macro such as N=4`;
  throw new Fault(reportOf({ severity: "error", code: "vite/import", message }, files[0]));
}

/** @throws Fault */
export async function loadShader(request: Request, work: Work): Promise<Shader> {
  const { files, defines } = request;
  const { optimize: preset = "performance", strip: isStripped, target } = work.options;
  checkRequest(request);
  // Each stage runs to its end, so that the includes of all are known even if one fails.
  const outcomes = await Promise.allSettled(files.map((file) => loadStage(file, defines, work)));
  const modules = outcomes.map((it) => {
    if (it.status === "rejected") throw it.reason;
    return it.value;
  });
  const stages = modules.map((source, i) =>
    inFile(files[i], () => {
      const optimized = preset ? optimize(source, { ...work.options, preset, validate: false }) : source;
      return { words: isStripped ? strip(optimized) : optimized, reflection: reflect(source) };
    }),
  );
  return { stages, wgsl: target === "webgpu" ? translate(modules, files, work) : undefined };
}
