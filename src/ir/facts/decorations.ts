// What a rewrite must do with the decorations of what it replaces, splits or moves.
import { listFor } from "../../binary/get-or-insert.js";
import { Decoration } from "../../spec/generated/enums.js";
import { Attribute, findDecoration } from "../attributes.js";
import { EMPTY, type Node } from "../nodes.js";
import { forbiddenBy, Forbids, forbids } from "./restrictions.js";

/** From this many decorations on, answers about a node are remembered, so that asking often takes linear time. */
export const LONG_LIST = 32;

/** Whether it has a decoration, such as `NonUniform`, that whatever takes its place must have too. */
export const restrictsSubstitution = (node: Node): boolean => forbids(node, Forbids.Substitution);

/** Whether putting `value` in the place of `old` would lose such a decoration. */
export const forbidsSubstitution = (old: Node, value: Node): boolean =>
  old.decorations.length > 0 &&
  old.decorations.some(
    (mark) => forbiddenBy(mark) & Forbids.Substitution && !value.decorations.some((it) => it.equals(mark)),
  );

/** The decoration, if any, that says something of a value itself, and so passes to the address that it is read from. */
export const findCarriedDecoration = ({ decorations }: Node): Attribute | undefined =>
  decorations.find((it) => forbiddenBy(it) === Forbids.Substitution);

export const isRelaxed = (node: Node): boolean => findDecoration(node, Decoration.RelaxedPrecision) !== undefined;

/** Whether it has no decoration but `RelaxedPrecision`, which any rewrite may lose. */
export const hasOnlyPrecision = ({ decorations }: Node): boolean =>
  decorations.every(({ kind }) => kind === Decoration.RelaxedPrecision);

/** Whether the linker or the pipeline knows a global or a function, so that the module does not show all its uses. */
export const isKnownOutside = ({ decorations }: Node): boolean =>
  decorations.some(({ kind }) => kind === Decoration.LinkageAttributes || kind === Decoration.BuiltIn);

/** The decorations for a variable that takes the place of one member or element of `variable`, which holds a `type`. */
export function decorationsOfPart(variable: Node, type: Node, part: number): readonly Attribute[] {
  if (findMemberDecoration(type, Decoration.RelaxedPrecision, part)) return [Attribute.of(Decoration.RelaxedPrecision)];
  const kept = variable.decorations.filter(
    ({ kind }) =>
      kind === Decoration.RelaxedPrecision || kind === Decoration.AliasedPointer || kind === Decoration.RestrictPointer,
  );
  return kept.length > 0 ? kept : EMPTY;
}

/** The decorations that a specialization constant still needs once it is an ordinary one. */
export const decorationsOnceFrozen = ({ decorations }: Node): Attribute[] =>
  decorations.filter(({ kind }) => kind !== Decoration.SpecId && kind !== Decoration.RelaxedPrecision);

/** Long lists of decorations, sorted by member. A list never changes, so an entry stays right. */
const byMember = /* @__PURE__ */ new WeakMap<readonly Attribute[], Map<number, Attribute[]>>();

/** As `findDecoration`, but asking it of every member of a large struct takes linear time. */
export function findMemberDecoration(struct: Node, kind: Decoration, member: number): Attribute | undefined {
  const { decorations } = struct;
  if (decorations.length < LONG_LIST) return findDecoration(struct, kind, member);
  let members = byMember.get(decorations);
  if (members === undefined) {
    byMember.set(decorations, (members = new Map<number, Attribute[]>()));
    for (const it of decorations) listFor(members, it.member).push(it);
  }
  return members.get(member)?.find((it) => it.kind === kind);
}
