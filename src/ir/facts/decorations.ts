// What the decorations of a value or a member ask of a rewrite.
import type { Decoration } from "../../spec/generated/enums.js";
import { findDecoration, type Attribute } from "../attributes.js";
import type { Node } from "../nodes.js";
import { forbiddenBy, Forbids, forbids } from "./restrictions.js";

/** So many decorations are not searched again at each question. */
export const LONG_LIST = 32;

/** Whether it has a decoration, such as `NonUniform`, that whatever takes its place must have too. */
export const restrictsSubstitution = (node: Node): boolean => forbids(node, Forbids.Substitution);

/** Whether putting `value` in the place of `old` would lose such a decoration. */
export const forbidsSubstitution = (old: Node, value: Node): boolean =>
  old.decorations.length > 0 &&
  old.decorations.some(
    (mark) => forbiddenBy(mark) & Forbids.Substitution && !value.decorations.some((it) => it.equals(mark)),
  );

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
