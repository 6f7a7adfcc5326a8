// The built-in inputs that follow from an invocation's place in its workgroup and its dispatch.
import { BuiltIn } from "../../spec/generated/enums.js";
import type { Generator } from "./generator.js";

const AXES = [0, 1, 2];

/** The bits of word `word` of a mask with the lanes below `end`. */
export const lanesBelow = (end: number, word: number): number =>
  end >= 32 * word + 32 ? -1 : end > 32 * word ? ~(-1 << end) : 0;

/** An expression for each component; nothing for a built-in that the caller gives. */
export function builtInCode({ code, machine, settings }: Generator, builtIn: BuiltIn): string[] | undefined {
  const { subgroupSize } = settings;
  const size = machine.workgroupSize;
  const lane = `(l&${subgroupSize - 1})`;
  const group = (axis: number): string => `${code.ref(machine.workgroupId)}[${axis}]`;
  function local(axis: number): string {
    const below = size.slice(0, axis).reduce((a, b) => a * b, 1);
    const place = below === 1 ? "l" : `(l/${below}|0)`;
    return size[axis] === 1 ? "0" : below * size[axis] === code.lanes ? place : `(${place}%${size[axis]})`;
  }
  const mask = (from: string, to: string): string[] =>
    [0, 1, 2, 3].map((word) => `(${code.ref(lanesBelow)}(${to},${word})&~${code.ref(lanesBelow)}(${from},${word}))`);

  switch (builtIn) {
    case BuiltIn.LocalInvocationIndex:
      return ["l"];
    case BuiltIn.LocalInvocationId:
      return AXES.map(local);
    case BuiltIn.WorkgroupId:
      return AXES.map(group);
    case BuiltIn.GlobalInvocationId:
      return AXES.map((axis) => `(Math.imul(${group(axis)},${size[axis]})+${local(axis)}|0)`);
    case BuiltIn.NumWorkgroups:
      return AXES.map((axis) => `${code.ref(machine.workgroupCount)}[${axis}]`);
    case BuiltIn.WorkgroupSize:
      return size.map(String);
    case BuiltIn.SubgroupSize:
      return [`${subgroupSize}`];
    case BuiltIn.NumSubgroups:
      return [`${Math.ceil(code.lanes / subgroupSize)}`];
    case BuiltIn.SubgroupId:
      return [`(l>>${31 - Math.clz32(subgroupSize)})`];
    case BuiltIn.SubgroupLocalInvocationId:
      return [lane];
    case BuiltIn.SubgroupEqMask:
      return mask(lane, `${lane}+1`);
    case BuiltIn.SubgroupGeMask:
      return mask(lane, `${subgroupSize}`);
    case BuiltIn.SubgroupGtMask:
      return mask(`${lane}+1`, `${subgroupSize}`);
    case BuiltIn.SubgroupLeMask:
      return mask("0", `${lane}+1`);
    case BuiltIn.SubgroupLtMask:
      return mask("0", lane);
    case BuiltIn.HelperInvocation:
      return [`(${code.ref(machine.helpers)}[l]!==0)`];
    case BuiltIn.DeviceIndex:
      return ["0"];
    default:
      return undefined;
  }
}
