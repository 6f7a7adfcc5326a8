// Turns the inputs of an entry point into its parameters. One that it never reads gets none, so a pipeline need not
// provide it.
import type { NodeBuilder } from "../../../ir/node-builder.js";
import type { Node } from "../../../ir/nodes.js";
import { Op } from "../../../spec/generated/enums.js";
import { identifierFor } from "../../names.js";
import { addParameter } from "./built-ins.js";
import type { InterfaceContext } from "./index.js";
import { eachLeaf, type Part } from "./parts.js";
import { interpolationOf, typeOfSlot, unpack, type Slot } from "./slots.js";
import { isOwn, isUsed, placedAt, type Signature } from "./variables.js";

/** Adds the parameters, and to `b` the code that makes the value of each input from them. */
export function addParameters(
  context: InterfaceContext,
  signature: Signature,
  slots: readonly Slot[],
  b: NodeBuilder,
): void {
  const { translation, builtIns, copies } = context;
  const { entry, inputs } = signature;
  const used = inputs.filter((part) => isUsed(signature, part));
  const values = new Map<Part, Node | undefined>();
  for (const part of used) eachLeaf(part, (leaf) => values.set(leaf, undefined));

  for (const slot of slots) {
    if (!slot.leaves.some((leaf) => values.has(leaf))) continue;
    const { location, name = `input${location}`, qualifiers } = slot;
    const attributes = `@location(${location})${entry.stage === "fragment" ? interpolationOf(qualifiers) : ""}`;
    const parameter = addParameter(translation, entry, typeOfSlot(b.program, slot), name, attributes);
    placedAt(slot.leaves[0].origin, parameter);
    for (const leaf of slot.leaves) if (values.has(leaf)) values.set(leaf, unpack(b, leaf, slot, parameter));
  }

  for (const part of used) {
    const value = part.builtIn === undefined ? assemble(b, part, values) : builtIns.valueOf(b, entry, part);
    const isParameter = value.op === Op.FunctionParameter;
    if (!isOwn(signature, part)) {
      // The private variable takes the source's name.
      if (isParameter && part.builtIn === undefined) value.name = `${identifierFor(value.name, "input")}_in`;
      b.emit(Op.Store, null, [copies.of(part, entry), value]);
      continue;
    }
    part.variable!.replacement = value;
    if (part.name !== undefined && (isParameter || value === b.nodes.at(-1))) value.name = part.name;
  }
}

function assemble(b: NodeBuilder, part: Part, values: ReadonlyMap<Part, Node | undefined>): Node {
  if (part.parts.length === 0) return values.get(part) ?? b.program.undef(part.type);
  const parts = part.parts.map((inner) => assemble(b, inner, values));
  return b.emit(Op.CompositeConstruct, part.type, parts);
}
