// Finds the variables that are the same memory, which WGSL must declare as one.
import { decorationValue } from "../../../ir/attributes.js";
import type { Node } from "../../../ir/nodes.js";
import { isBlock } from "../../../ir/types.js";
import { Decoration } from "../../../spec/generated/enums.js";
import type { Translation } from "../../translation.js";
import type { Space } from "./natural-layout.js";

/** A variable of a buffer, of push constants or of workgroup memory. */
export interface Memory {
  readonly variable: Node;
  /** What the module says that it holds. */
  readonly type: Node;
  readonly space: Space;
  readonly isWorkgroup: boolean;
}

/** Equal for variables that alias if one entry point uses them. */
function slotOf({ variable, type, space, isWorkgroup }: Memory): string {
  if (isWorkgroup && isBlock(type)) return "workgroup";
  const binding = decorationValue(variable, Decoration.Binding);
  if (binding === undefined) return `${variable.index}`;
  return `${decorationValue(variable, Decoration.DescriptorSet) ?? 0} ${binding} ${space}`;
}

/** A number that is equal for such variables too, and seldom for others. */
const hashOf = ({ variable, isWorkgroup }: Memory): number =>
  (decorationValue(variable, Decoration.Binding) ?? (isWorkgroup ? -1 : -variable.index)) +
  (decorationValue(variable, Decoration.DescriptorSet) ?? 0) * 1024;

/** The memories in groups. Most stand alone, as do those that share a binding but no entry point. */
export function groupAliases({ entries, survey }: Translation, memories: readonly Memory[]): Memory[][] {
  if (memories.length < 2 || new Set(memories.map(hashOf)).size === memories.length) return memories.map((it) => [it]);
  const byVariable = new Map(memories.map((it) => [it.variable, it]));
  const aliased = new Set<Memory>();
  for (const { fn } of entries) {
    const used = [...survey.variablesOf(fn)].flatMap((variable) => byVariable.get(variable) ?? []);
    for (const group of bySlot(used)) if (group.length > 1) for (const memory of group) aliased.add(memory);
  }
  return [...memories.filter((it) => !aliased.has(it)).map((it) => [it]), ...bySlot(aliased)];
}

function bySlot(memories: Iterable<Memory>): Iterable<Memory[]> {
  const groups = new Map<string, Memory[]>();
  for (const memory of memories) if (!groups.get(slotOf(memory))?.push(memory)) groups.set(slotOf(memory), [memory]);
  return groups.values();
}
