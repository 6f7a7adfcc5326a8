// Removes the members of structs that nothing needs, and renumbers the rest.
//
//   struct { a @0, b @16, c @32 }; use s[2]   =>   struct { c @32 }; use s[0]
//
// It must keep the offsets and sizes in buffers, and all of a struct that something outside the module's code sees.
// `live-members.ts` decides what stays.
import { Attribute, NO_MEMBER } from "../../ir/attributes.js";
import { constant } from "../../ir/constants.js";
import { isInterned } from "../../ir/context.js";
import type { Node } from "../../ir/nodes.js";
import type { Pass } from "../../ir/pass-manager.js";
import { typeOf } from "../../ir/values.js";
import { transform } from "../../ir/visit.js";
import { isAccessChain } from "../../spec/classes.js";
import { AddressingModel, Capability, Op } from "../../spec/generated/enums.js";
import { LiveMembers } from "./live-members.js";

/** For each member that stays, in order, its new index by its old one. */
type Places = ReadonlyMap<number, number>;

const listsMembers = (op: number): boolean =>
  op === Op.CompositeConstruct || op === Op.ConstantComposite || op === Op.SpecConstantComposite;

/**
 * Removes unused members from structs. In buffers and push constants, the others keep their offsets and the last one
 * stays. Structs stay whole in stage interfaces, linked symbols and kernels, and where DebugInfo describes them.
 */
export const removeDeadMembers: Pass = {
  name: "remove-dead-members",
  run(program) {
    // With physical addresses, the place of a member follows from those before it, and any pointer can reach it.
    const { capabilities, addressingModel } = program.dialect;
    const isPhysical = addressingModel === AddressingModel.Physical32 || addressingModel === AddressingModel.Physical64;
    if (isPhysical || capabilities.has(Capability.Kernel)) return 0;

    const live = new LiveMembers(program);
    const shrunk = new Map<Node, Places>();
    for (const [struct, kept] of live.survivors()) shrunk.set(struct, new Map(kept.map((old, place) => [old, place])));
    if (shrunk.size === 0) return 0;

    for (const { node, at, struct, member } of live.selections) {
      const place = shrunk.get(struct)?.get(member) ?? member;
      if (place === member) continue;
      if (isAccessChain(node.op)) node.args[at] = constant(program, typeOf(node.arg(at)), place);
      else node.literals = node.literals.with(at, place);
    }
    const dropParts = (node: Node): Node | undefined => {
      const places = listsMembers(node.op) ? shrunk.get(typeOf(node)) : undefined;
      if (!places) return undefined;
      const parts = node.args.filter((_, member) => places.has(member));
      if (isInterned(node.op, node.decorations)) return program.global(node.op, node.type, parts);
      node.args = parts;
      return undefined;
    };
    transform(program, { global: dropParts, node: (node) => void dropParts(node) });
    for (const [struct, places] of shrunk) shrink(struct, places);
    return shrunk.size;
  },
};

function shrink(struct: Node, places: Places): void {
  struct.args = struct.args.filter((_, member) => places.has(member));
  const { memberNames } = struct;
  if (memberNames.length > 0) struct.memberNames = Array.from(places.keys(), (member) => memberNames[member]);
  struct.decorations = struct.decorations.flatMap((it) => {
    if (it.member === NO_MEMBER) return it;
    const place = places.get(it.member);
    return place === undefined ? [] : new Attribute(it.op, place, it.kind, it.literals, it.args);
  });
}
