// What the decorations of a value ask of a rewrite.
import { findDecoration, type Attribute } from "../ir/attributes.js";
import type { Node } from "../ir/nodes.js";
import { Decoration } from "../spec/generated/enums.js";

/** With it, an overflow is undefined behaviour, even where the result is not used. */
export const forbidsOverflow = ({ kind }: Attribute): boolean =>
  kind === Decoration.NoSignedWrap || kind === Decoration.NoUnsignedWrap;

export const isNonUniform = (node: Node): boolean => findDecoration(node, Decoration.NonUniform) !== undefined;

/** Whether putting `value` in the place of `old` would lose its `NonUniform`. */
export const losesNonUniform = (old: Node, value: Node): boolean => isNonUniform(old) && !isNonUniform(value);
