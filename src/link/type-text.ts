// How a type is spelled in what stops a link.
import { NO_MEMBER, type Attribute } from "../ir/attributes.js";
import { resolve, type Node } from "../ir/nodes.js";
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

function shapeText({ op, literals }: Node, parts: string[]): string {
  if (op === Op.TypeInt) return `${literals[1] ? "s" : "u"}${literals[0]}`;
  if (op === Op.TypeFloat && literals.length === 1) return `f${literals[0]}`;
  if (op === Op.Constant && literals.length === 1) return String(literals[0]);
  if (op === Op.TypeFunction) return `fn(${parts.slice(1).join(", ")}) -> ${parts[0]}`;
  if (op === Op.TypePointer) return `Pointer<${enumName(OperandKind.StorageClass, literals[0])}, ${parts[0]}>`;
  const operands = [...parts, ...literals];
  return opName(op).replace(/^Op(Type)?/, "") + (operands.length > 0 ? `<${operands.join(", ")}>` : "");
}

/** A variable's name, type and decorations. */
export function declarationText({ name, type, decorations }: Node): string {
  const attributes = decorations.slice(0, MAX_TYPES).map(attributeText).join("");
  return `${name ? `"${name}", ` : ""}${typeText(type!)}${attributes}`;
}
