// Chooses the entry point to run, and reads what its execution modes say.
import { SpirvError } from "../error.js";
import { errorAt } from "../ir/describe.js";
import { unsignedValue } from "../ir/facts/composite-indices.js";
import { resolve } from "../ir/nodes.js";
import type { EntryPoint, Program } from "../ir/program.js";
import { RUN_LIMITS } from "../limits.js";
import { ExecutionMode, ExecutionModel } from "../spec/generated/enums.js";
import { OperandKind } from "../spec/generated/kinds.js";
import { enumName } from "../spec/names.js";
import { printable } from "../text/printable.js";
import { didYouMean } from "../text/suggest.js";
import type { Stage } from "./runtime/machine.js";

const STAGES: Partial<Record<ExecutionModel, Stage>> = {
  [ExecutionModel.GLCompute]: "compute",
  [ExecutionModel.Vertex]: "vertex",
  [ExecutionModel.Fragment]: "fragment",
};

export function chooseEntryPoint({ entryPoints }: Program, wanted: string | undefined): EntryPoint {
  const withStage = ({ name, model }: EntryPoint): string =>
    `${name}:${STAGES[model] ?? enumName(OperandKind.ExecutionModel, model)}`;
  const matches = entryPoints.filter((it) => wanted === undefined || it.name === wanted || withStage(it) === wanted);
  const runnable = matches.filter(({ model }) => STAGES[model]);
  if (matches.length === 1 || runnable.length === 1) return runnable[0] ?? matches[0];
  const names = entryPoints.map((it) =>
    entryPoints.filter(({ name }) => name === it.name).length > 1 ? withStage(it) : it.name,
  );
  const problem =
    matches.length > 0
      ? "there are several entry points"
      : wanted === undefined
        ? "there is no entry point"
        : `no entry point is named "${wanted}"`;
  const hint =
    didYouMean(wanted ?? "", names) || (names.length > 0 ? `; choose among "${names.slice(0, 20).join('", "')}"` : "");
  throw new SpirvError("run/entry-point", printable(problem + hint));
}

export function stageOf({ model, fn }: EntryPoint): Stage {
  const stage = STAGES[model];
  if (stage) return stage;
  const name = enumName(OperandKind.ExecutionModel, model);
  throw errorAt(
    fn,
    "run/unsupported",
    `the runner lacks the ${name} stage; it has compute, vertex and fragment shaders`,
  );
}

export function workgroupSizeOf({ modes }: Program, { fn }: EntryPoint): number[] {
  const mode = modes.findLast(
    (it) => it.fn === fn && (it.mode === ExecutionMode.LocalSize || it.mode === ExecutionMode.LocalSizeId),
  );
  if (!mode) throw errorAt(fn, "run/unsupported", "a compute shader has no workgroup size");
  const size =
    mode.mode === ExecutionMode.LocalSize ? [...mode.literals] : mode.args.map((it) => unsignedValue(resolve(it)));
  const count = size.reduce((a, b) => a * b);
  if (count >= 1 && count <= RUN_LIMITS.workgroupInvocations) return size;
  throw errorAt(
    fn,
    "run/limit",
    `a workgroup may have 1 to ${RUN_LIMITS.workgroupInvocations} invocations, and this one is ${size.join(" by ")}`,
  );
}

/** Whether the quads of a compute shader are its invocations taken four at a time. */
export const hasLinearQuads = ({ modes }: Program, { fn }: EntryPoint, size: readonly number[]): boolean =>
  modes.some(
    ({ fn: own, mode }) =>
      own === fn &&
      (mode === ExecutionMode.DerivativeGroupLinearKHR ||
        (mode === ExecutionMode.DerivativeGroupQuadsKHR && size[0] === 2)),
  );
