// From a module to a shader that can be run: validate, lower, specialize, and generate JavaScript.
import { toWords, type Input } from "../binary/input.js";
import { SpirvError } from "../error.js";
import { lower } from "../ir/lower.js";
import type { Program } from "../ir/program.js";
import { moveWorkgroupSizeToModes } from "../ir/rewrite/workgroup-size.js";
import { Freezer } from "../passes/values/freezer.js";
import { FROZEN, openConstants, setDefaults } from "../passes/values/spec-constants.js";
import { printable } from "../text/printable.js";
import { didYouMean } from "../text/suggest.js";
import type { ValidateOptions } from "../validate/options.js";
import { blamingInput, requireValid } from "../validate/require-valid.js";
import { generate } from "./codegen/kernel.js";
import { Plan } from "./codegen/plan.js";
import { chooseEntryPoint, hasLinearQuads, stageOf, workgroupSizeOf } from "./entry-point.js";
import { handlerOf, isCollective } from "./instructions/index.js";
import { requireSupported } from "./lacks.js";
import type { CompileOptions } from "./options.js";
import { Machine } from "./runtime/machine.js";
import { Shader, type Executable, type Guard } from "./shader.js";
import { withinStack } from "./stack.js";

/** The runner takes every layout that some device does. */
const RULES: ValidateOptions = {
  scalarBlockLayout: true,
  workgroupScalarBlockLayout: true,
  allowLocalsizeid: true,
  allowOffsetTextureOperand: true,
};

const OPTIONS: readonly string[] = [
  "entryPoint",
  "specialization",
  "subgroupSize",
  "check",
  "nan",
  "stepLimit",
  "validate",
] satisfies (keyof CompileOptions)[];

function checkOptions({
  subgroupSize,
  stepLimit,
  ...rest
}: CompileOptions & { subgroupSize: number; stepLimit: number }): void {
  const unknown = Object.keys(rest).find((it) => !OPTIONS.includes(it));
  let problem = unknown && `there is no option "${unknown}"${didYouMean(unknown, OPTIONS)}`;
  if (![1, 2, 4, 8, 16, 32, 64, 128].includes(subgroupSize))
    problem = `subgroupSize is a power of two up to 128, not ${subgroupSize}`;
  if (!Number.isInteger(stepLimit) || stepLimit < 0 || stepLimit >= 2 ** 31)
    problem = `stepLimit is a whole number below 2 ** 31, not ${stepLimit}`;
  if (problem) throw new SpirvError("run/option", printable(problem));
}

function specialize(program: Program, { specialization = {} }: CompileOptions): void {
  moveWorkgroupSizeToModes(program);
  setDefaults(openConstants(program), specialization);
  const freezer = new Freezer(program);
  for (const node of program.globals) if (FROZEN[node.op]) freezer.freeze(node);
  freezer.fold();
}

/**
 * Makes JavaScript of a compute, vertex or fragment shader, which then runs with no GPU. By default a run is checked,
 * and throws a `RunError` at the first fault that a device would hide.
 * @throws SpirvError `run/unsupported` with all that the runner lacks, or `InvalidModuleError`
 * @example
 * const b = new Builder();
 * const buffer = b.storageBuffer(b.struct({ items: b.runtimeArray(b.u32) }), { set: 0, binding: 0 });
 * b.computeKernel("main", [4, 1, 1], () => {
 *   const i = b.load(b.builtIn(BuiltIn.GlobalInvocationId).at(0));
 *   b.store(buffer.member("items").at(i), b.iMul(i, i));
 * });
 * const squares = new Uint32Array(4);
 * compile(b.assemble()).dispatch([1], { bindings: { "0:0": squares } });
 * assert.deepEqual([...squares], [0, 1, 4, 9]);
 */
export function compile(input: Input, options: CompileOptions = {}): Shader {
  const { subgroupSize = 32, stepLimit = 100_000_000, check = true, nan = false, validate = true } = options;
  checkOptions({ ...options, subgroupSize, stepLimit });
  const words = toWords(input);
  if (validate) requireValid(words, RULES);
  return blamingInput(words, RULES, () => {
    const program = lower(words);
    specialize(program, options);
    const entryPoint = chooseEntryPoint(program, options.entryPoint);
    const stage = stageOf(entryPoint);
    const workgroupSize =
      stage === "compute" ? workgroupSizeOf(program, entryPoint) : stage === "fragment" ? [2, 2, 1] : [1, 1, 1];
    const plan = withinStack(() => new Plan(entryPoint.fn, isCollective));
    requireSupported(program, plan.functions, (op) => handlerOf(op) !== undefined);
    const configuration = {
      stage,
      workgroupSize,
      hasLinearQuads: hasLinearQuads(program, entryPoint, workgroupSize),
      subgroupSize,
      check,
      stepLimit,
    };
    // An invalid module that was let through may also crash when it runs.
    const guard: Guard = (work) => (validate ? work() : blamingInput(words, RULES, work));
    return new Shader(configuration, guard, (trace): Executable => {
      const machine = new Machine(configuration);
      return {
        machine,
        program,
        code: withinStack(() => generate(program, entryPoint.fn, plan, machine, { check, nan, trace, subgroupSize })),
      };
    });
  });
}
