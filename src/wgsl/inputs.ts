// Lowers the modules into one program, and chooses its entry points.
import type { Input } from "../binary/input.js";
import type { Scratch } from "../binary/scratch.js";
import { lower } from "../ir/lower.js";
import { ExecutionModel } from "../spec/generated/enums.js";
import type { WgslOptions } from "./options.js";
import type { WgslStage } from "./result.js";
import { Translation } from "./translation.js";

const STAGES: Partial<Record<ExecutionModel, WgslStage>> = {
  [ExecutionModel.Vertex]: "vertex",
  [ExecutionModel.Fragment]: "fragment",
  [ExecutionModel.GLCompute]: "compute",
};

export function startTranslation(inputs: readonly Input[], options: WgslOptions, scratch: Scratch): Translation {
  const program = lower(inputs[0]);
  for (const input of inputs.slice(1)) {
    const other = lower(input, { context: program.context });
    program.globals = [...new Set([...program.globals, ...other.globals])];
    program.functions = program.functions.concat(other.functions);
    program.entryPoints = program.entryPoints.concat(other.entryPoints);
    program.modes = program.modes.concat(other.modes);
  }
  const translation = new Translation(program, options, scratch);
  for (const source of program.entryPoints) {
    const { fn, name, model } = source;
    const stage = STAGES[model]!;
    fn.name = name;
    const result = { name: translation.names.of(fn, "main"), originalName: name, stage };
    translation.entries.push({ fn, source, stage, result, workgroupSize: undefined, resultAttributes: "" });
    translation.result.entryPoints.push(result);
  }
  return translation;
}
