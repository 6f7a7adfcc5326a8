// Spells types and variables for the messages of a failed link.
import { NO_MEMBER, type Attribute } from "../ir/attributes.js";
import { unsignedValue } from "../ir/facts/composite-indices.js";
import { resolve, type Node } from "../ir/nodes.js";
import { viewOf } from "../ir/types.js";
import { typeOf } from "../ir/values.js";
import { Op } from "../spec/generated/enums.js";
import { OperandKind } from "../spec/generated/kinds.js";
import { enumName, opName } from "../spec/names.js";

/** How many types one message spells out; types that share parts can unfold exponentially. */
const MAX_TYPES = 64;

function attributeText({ member, kind, literals }: Attribute): string {
  const words = [enumName(OperandKind.Decoration, kind) ?? kind, ...literals].join(" ");
  return member === NO_MEMBER ? ` [${words}]` : ` [member ${member}: ${words}]`;
}

/** A type on one line, with its layout. */
export function typeText(type: Node): string {
  const open = new Set<Node>();
  let left = MAX_TYPES;
  function text(operand: Node): string {
    const node = resolve(operand);
    if (open.has(node) || left-- <= 0) return "...";
    open.add(node);
    const parts = node.args.map(text);
    open.delete(node);
    return shapeText(node, parts) + node.decorations.slice(0, MAX_TYPES).map(attributeText).join("");
  }
  return text(type);
}

function shapeText(node: Node, parts: string[]): string {
  const { op, literals } = node;
  const view = viewOf(node);
  if (view.kind === "int") return `${view.isSigned ? "s" : "u"}${view.width}`;
  if (view.kind === "float" && view.encoding === undefined) return `f${view.width}`;
  if (view.kind === "function") return `fn(${parts.slice(1).join(", ")}) -> ${parts[0]}`;
  if (view.kind === "pointer" && view.pointee)
    return `Pointer<${enumName(OperandKind.StorageClass, view.storageClass)}, ${parts[0]}>`;
  if (op === Op.Constant && literals.length === 1) return String(unsignedValue(node));
  const operands = [...parts, ...literals];
  return opName(op).replace(/^Op(Type)?/, "") + (operands.length > 0 ? `<${operands.join(", ")}>` : "");
}

/** A variable's name, type and decorations. */
export function declarationText(variable: Node): string {
  const { name, decorations } = variable;
  const attributes = decorations.slice(0, MAX_TYPES).map(attributeText).join("");
  return `${name ? `"${name}", ` : ""}${typeText(typeOf(variable))}${attributes}`;
}
