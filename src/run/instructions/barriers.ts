// Barriers. Invocations run in turn and see all that was stored, so memory semantics matter only to the race checker.
import { unsignedValue } from "../../ir/facts/composite-indices.js";
import { asControlBarrier, asMemoryBarrier } from "../../ir/generated/operands.js";
import type { Node } from "../../ir/nodes.js";
import { MemorySemantics, Op, Scope } from "../../spec/generated/enums.js";
import type { Generator, Handler, Handlers } from "../codegen/generator.js";
import { Space } from "../runtime/clock.js";

/** The kinds of memory that these semantics order, as `Space` bits. */
export function spacesOf(semantics: Node): number {
  const bits = unsignedValue(semantics);
  const buffers = bits & (MemorySemantics.UniformMemory | MemorySemantics.ImageMemory) ? Space.Buffers : 0;
  return buffers | (bits & MemorySemantics.WorkgroupMemory ? Space.Workgroup : 0);
}

export const clockOf = ({ code, machine }: Generator): string => code.ref(machine.clock);

export function fence(g: Generator, semantics: Node): void {
  if (g.check && spacesOf(semantics) !== 0) g.code.effect(`${clockOf(g)}.fence(${spacesOf(semantics)})`);
}

const controlBarrier: Handler = (g, node) => {
  const { execution, semantics } = asControlBarrier(node);
  const { steps } = g;
  if (!g.check) return steps.meet();
  if (unsignedValue(execution) >= Scope.Subgroup) return steps.meet(`${clockOf(g)}.subgroupBarrier();`);
  steps.meet(`${g.rt}.barrier(${g.site()},${steps.at},${steps.current},${spacesOf(semantics)});`);
};

export const barrierHandlers = (): Handlers => ({
  [Op.ControlBarrier]: controlBarrier,
  [Op.MemoryBarrier]: (g, node) => fence(g, asMemoryBarrier(node).semantics),
});
