// Runs vertex and fragment shaders: it writes their inputs, and reads their outputs.
import { scalarTypeOf, viewOf, withoutArrays } from "../ir/types.js";
import { BuiltIn } from "../spec/generated/enums.js";
import { Kind } from "./kinds.js";
import type { DrawOptions, Invocation, InvokeOptions, Picture, Plane } from "./options.js";
import { RunError } from "./runtime/findings.js";
import type { Machine } from "./runtime/machine.js";
import { portsOf, type Port } from "./runtime/ports.js";
import type { Executable } from "./shader.js";

/** A vertex shader may leave out what the next stage will not read, but not its position. */
function requireOutputs(machine: Machine, outputs: readonly Port[], lane: number): void {
  const unset = outputs.find(
    (it) => (machine.stage === "fragment" || it.builtIn === BuiltIn.Position) && it.isUnset(lane),
  );
  if (!unset) return;
  const problem = `the output ${unset.keys[0]} is never set`;
  throw new RunError(
    "run/uninitialized",
    unset.variable,
    machine.who(lane),
    problem,
    "hint: give it a value on every path",
  );
}

function byKeys<T>(
  ports: readonly Port[],
  valueOf: (port: Port, index: number) => T,
): { outputs: Record<string, T>; locations: Record<number, T> } {
  const all = ports.map((port, i) => [port, valueOf(port, i)] as const);
  // Of the two sources of a blend, the first has the location.
  const located = all.filter(([{ location }]) => location !== undefined).reverse();
  return {
    outputs: Object.fromEntries(all.map(([{ keys }, value]) => [keys[0], value])),
    locations: Object.fromEntries(located.map(([{ location }, value]) => [location!, value])),
  };
}

export function invokeOnce(
  { machine, code }: Executable,
  { inputs = {} }: InvokeOptions,
  isChecked: boolean,
): Invocation {
  const { memories, helpers, lanes } = machine;
  let position: number[] | undefined;
  for (const port of portsOf(memories, memories.inputs)) {
    const given = port.find(inputs);
    const scalars = given === undefined ? port.defaultAt(0.5, 0.5) : port.scalarsOf(given);
    if (port.builtIn === BuiltIn.FragCoord) position = scalars.slice(0, 2).map(Number);
    for (let lane = 0; lane < lanes; lane++) {
      const step = port.builtIn === BuiltIn.FragCoord ? [lane & 1, lane >> 1] : [];
      port.write(
        lane,
        scalars.map((it, axis) => (axis < step.length ? Number(it) + step[axis] : it)),
      );
    }
  }
  // A shader that reads an input attachment need not declare `FragCoord`.
  const [x = 0, y = 0] = Array.from((inputs.FragCoord ?? inputs.gl_FragCoord ?? []) as ArrayLike<number>, Number);
  machine.pixel.set(position ?? [x, y]);
  helpers.fill(1)[0] = 0;
  machine.traced = 0;
  machine.runGroup(0, code);
  const discarded = helpers[0] === 1;
  const outputs = discarded ? [] : portsOf(memories, memories.outputs);
  if (isChecked) requireOutputs(machine, outputs, 0);
  return { ...byKeys(outputs, (port) => port.value(0)), discarded };
}

function planeFor({ part, leaves }: Port, pixels: number): Plane {
  const scalar = viewOf(scalarTypeOf(withoutArrays(part.type)));
  const length = pixels * leaves.length;
  if (leaves[0].kind === Kind.I64 || leaves[0].kind === Kind.F64) return new Float64Array(length);
  return scalar.kind !== "int"
    ? new Float32Array(length)
    : scalar.isSigned
      ? new Int32Array(length)
      : new Uint32Array(length);
}

export function drawQuads(
  { machine, code }: Executable,
  width: number,
  height: number,
  options: DrawOptions,
  isChecked: boolean,
): Picture {
  const { memories, helpers } = machine;
  const { inputs = {}, trace, progress } = options;
  /** The inputs that differ between pixels, each with its scalars at a pixel's centre. */
  const varying = portsOf(memories, memories.inputs).flatMap((port) => {
    const given = port.find(inputs);
    if (typeof given === "function") return { port, at: (x: number, y: number) => port.scalarsOf(given(x, y)) };
    if (given === undefined && port.builtIn === BuiltIn.FragCoord)
      return { port, at: (x: number, y: number) => port.defaultAt(x, y) };
    for (let lane = 0; lane < 4; lane++)
      port.write(lane, given === undefined ? port.defaultAt(0, 0) : port.scalarsOf(given));
    return [];
  });
  const outputs = portsOf(memories, memories.outputs);
  const planes = outputs.map((port) => planeFor(port, width * height));
  const discarded = new Uint8Array(width * height);
  const [tracedX = 0, tracedY = 0] = trace?.invocation ?? [];
  const columns = Math.ceil(width / 2);

  for (let quad = 0, total = columns * Math.ceil(height / 2); quad < total; quad++) {
    const left = 2 * (quad % columns);
    const top = 2 * Math.floor(quad / columns);
    machine.traced = -1;
    machine.pixel[0] = left;
    machine.pixel[1] = top;
    for (let lane = 0; lane < 4; lane++) {
      const x = left + (lane & 1);
      const y = top + (lane >> 1);
      helpers[lane] = Number(x >= width || y >= height);
      if (x === tracedX && y === tracedY) machine.traced = lane;
      for (const { port, at } of varying) port.write(lane, at(x + 0.5, y + 0.5));
    }
    machine.runGroup(quad, code);
    for (let lane = 0; lane < 4; lane++) {
      const x = left + (lane & 1);
      const y = top + (lane >> 1);
      if (x >= width || y >= height || (discarded[y * width + x] = helpers[lane]) === 1) continue;
      if (isChecked) requireOutputs(machine, outputs, lane);
      for (let i = 0; i < outputs.length; i++) outputs[i].paint(lane, planes[i], y * width + x);
    }
    progress?.(quad + 1, total);
  }
  return { width, height, ...byKeys(outputs, (_, i) => planes[i]), discarded };
}
