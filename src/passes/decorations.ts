// What the decorations of a value or a member ask of a rewrite.
import { findDecoration, type Attribute } from "../ir/attributes.js";
import type { Node } from "../ir/nodes.js";
import { Decoration } from "../spec/generated/enums.js";

/** So many decorations are not searched again at each question. */
export const LONG_LIST = 32;

/** With it, an overflow is undefined behaviour, even where the result is not used. */
export const forbidsOverflow = ({ kind }: Attribute): boolean =>
  kind === Decoration.NoSignedWrap || kind === Decoration.NoUnsignedWrap;

export const isNonUniform = (node: Node): boolean => findDecoration(node, Decoration.NonUniform) !== undefined;

/** Whether putting `value` in the place of `old` would lose its `NonUniform`. */
export const losesNonUniform = (old: Node, value: Node): boolean => isNonUniform(old) && !isNonUniform(value);

/** By a long list of decorations, which never changes: those of each member. */
const byMember = /* @__PURE__ */ new WeakMap<readonly Attribute[], Map<number, Attribute[]>>();

/** As `findDecoration`, but asking it of every member of a large struct takes linear time. */
export function findMemberDecoration(struct: Node, kind: Decoration, member: number): Attribute | undefined {
  const { decorations } = struct;
  if (decorations.length < LONG_LIST) return findDecoration(struct, kind, member);
  let members = byMember.get(decorations);
  if (members === undefined) {
    byMember.set(decorations, (members = new Map<number, Attribute[]>()));
    for (const it of decorations) if (!members.get(it.member)?.push(it)) members.set(it.member, [it]);
  }
  return members.get(member)?.find((it) => it.kind === kind);
}
