// Types, constants, instructions and attributes, each as part of a line.
import { isType, opClass } from "../../spec/classes.js";
import { ImageFormat, Op } from "../../spec/generated/enums.js";
import { OpClass, OperandKind } from "../../spec/generated/kinds.js";
import { enumName, nameOf } from "../../spec/names.js";
import { Slot } from "../../spec/pack.js";
import { enumerantsIn, enumTable, isEnumKind, opcodeTable } from "../../spec/table.js";
import { NO_MEMBER, type Attribute } from "../attributes.js";
import type { Node } from "../nodes.js";
import { commas, identifier, keyword, list, literal, note, parens, quoted, styled, type Doc } from "./doc.js";
import { numberText, scalarName, typedNumber } from "./numbers.js";
import { fieldsOf, stringOf, type Call, type Field, type Operand, type Value } from "./operands.js";
import type { Scene } from "./scene.js";

const typeName = (text: string): Doc => styled("type", text);

export const enumerant = (kind: OperandKind, value: number): Doc => literal(enumName(kind, value) ?? value);

export const attributeList = (items: readonly Doc[]): Doc => list("#[", items, "]");

/** A use of a node: the node itself if it is short, and otherwise its name. */
export function use(scene: Scene, node: Operand | null): Doc {
  if (!node || typeof node !== "object") return styled("error", "<missing>");
  const target = scene.resolved(node);
  if (!scene.isInline(target)) return scene.name(target);
  return scene.spelled.get(target) ?? scene.spelled.set(target, expression(scene, target)).get(target)!;
}

export const uses = (scene: Scene, nodes: readonly Node[]): Doc[] => nodes.map((node) => use(scene, node));

function valueDoc(scene: Scene, { kind, value }: Value): Doc {
  if (typeof value === "string") return quoted(value);
  if (typeof value === "number") {
    if (isEnumKind(kind)) return enumerant(kind, value);
    if (kind === OperandKind.LiteralSpecConstantOpInteger)
      return styled("op", nameOf(opcodeTable(), value) ?? `Op${value}`);
    return literal((kind === OperandKind.LiteralFloat && numberText(kind, [value])) || value);
  }
  if (value && (kind === OperandKind.IdScope || kind === OperandKind.IdMemorySemantics)) {
    const node = scene.resolved(value);
    const meaning = kind === OperandKind.IdScope ? OperandKind.Scope : OperandKind.MemorySemantics;
    const isWord = node.op === Op.Constant && node.literals.length === 1 && scene.isInline(node);
    if (isWord) return enumerant(meaning, Number(scene.operand(node, "Value")));
  }
  return use(scene, value);
}

/** "Sampled Image" as `sampledImage`; nothing for names such as "Operand 1", which tell no more than the place does. */
function operandLabel(name: string): string {
  if (!/^[A-Za-z][\w ]*$/.test(name) || name.startsWith("Operand")) return "";
  const [first, ...rest] = name.split(" ");
  const start = first.replace(/^[A-Z]+/, (capitals) => capitals.toLowerCase());
  return start + rest.map((word) => word.charAt(0).toUpperCase() + word.slice(1)).join("");
}

function fieldDocs(scene: Scene, fields: readonly Field[], named: boolean): Doc[] {
  const all: Doc[] = [];
  for (const { name, slot, values } of fields) {
    const docs = values.map((value) => valueDoc(scene, value));
    const kind = slot & Slot.Kind;
    const hasParameters = isEnumKind(kind) || kind === OperandKind.LiteralSpecConstantOpInteger;
    const label = named && operandLabel(name);
    if (hasParameters && !(slot & Slot.Repeated)) all.push([docs[0], parens(docs.slice(1))]);
    else if (label) all.push([note(`${label}: `), slot & Slot.Repeated ? list("[", docs, "]") : docs]);
    else for (let i = 0; i < docs.length; i++) all.push(docs[i]);
  }
  return all;
}

/** Names help where there are many operands, unless their order is common knowledge. */
function wantsNames(op: number, { set, fields }: Call): boolean {
  if (set) return set.isDebug || set.isNonSemantic;
  const kind = opClass(op);
  if (kind === OpClass.Composite || op === Op.Select) return false;
  return fields.filter(({ slot }) => !(slot & Slot.Optional)).length > 2 || kind === OpClass.Barrier;
}

/** An enumerant with its parameters, as of a decoration or an execution mode. */
export function parameterized(
  scene: Scene,
  kind: OperandKind,
  value: number,
  { args, literals }: Pick<Attribute, "args" | "literals">,
): Doc {
  const fields = fieldsOf(enumTable(kind), value, args, literals);
  return [styled("attribute", enumName(kind, value) ?? String(value)), parens(fieldDocs(scene, fields, false))];
}

/** A function, loop or selection control: each bit with its parameters. */
export function controls(scene: Scene, kind: OperandKind, words: readonly number[] | null): Doc[] {
  if (!words?.[0]) return [];
  const table = enumTable(kind);
  let at = 1;
  return enumerantsIn(kind, words[0]).map((bit, i, bits) => {
    const count = i === bits.length - 1 ? words.length : (table.layouts[table.indexOf(bit)]?.length ?? 0);
    return parameterized(scene, kind, bit, { args: [], literals: words.slice(at, (at += count)) });
  });
}

const attribute = (scene: Scene, it: Attribute): Doc => parameterized(scene, OperandKind.Decoration, it.kind, it);

const isOnMember = (node: Node, { member }: Attribute): boolean =>
  node.op === Op.TypeStruct && member >= 0 && member < node.args.length;

/** The decorations of a node, but for those that are shown beside a member. */
export const attributes = (scene: Scene, node: Node): Doc[] =>
  node.decorations
    .filter((it) => !isOnMember(node, it))
    .map((it) => [it.member === NO_MEMBER ? "" : note(`member ${it.member}: `), attribute(scene, it)]);

/** Attributes to stand before something on its line. */
export const prefixed = (items: readonly Doc[]): Doc => (items.length > 0 ? ["#[", commas(items), "] "] : "");

export function members(scene: Scene, struct: Node): Doc[] {
  const byMember = struct.args.map((): Doc[] => []);
  for (const it of struct.decorations) if (isOnMember(struct, it)) byMember[it.member].push(attribute(scene, it));
  return struct.args.map((type, i) => {
    const name = struct.memberNames[i];
    return [prefixed(byMember[i]), name ? identifier(name) : String(i), ": ", use(scene, type)];
  });
}

/** The word for each value of these operands of an image type. Defaults have none. */
const IMAGE_TRAITS: Record<string, readonly (string | undefined)[]> = {
  Depth: ["", "depth", "depth?"],
  Arrayed: ["", "arrayed"],
  MS: ["", "multisampled"],
  Sampled: ["sampled?", "", "storage"],
};

function imageType(scene: Scene, node: Node): Doc | undefined {
  const operand = (key: string | OperandKind): Operand => scene.operand(node, key);
  const traits = Object.entries(IMAGE_TRAITS).map(([name, words]) => words[Number(operand(name))]);
  const [format, access] = [operand(OperandKind.ImageFormat), operand(OperandKind.AccessQualifier)];
  if (typeof format !== "number" || traits.includes(undefined)) return undefined;
  const parts = [use(scene, operand("Sampled Type")), enumerant(OperandKind.Dim, Number(operand(OperandKind.Dim)))];
  for (const trait of traits) if (trait) parts.push(literal(trait));
  if (format !== ImageFormat.Unknown) parts.push(enumerant(OperandKind.ImageFormat, format));
  if (typeof access === "number") parts.push(enumerant(OperandKind.AccessQualifier, access));
  return [typeName("Image"), "<", commas(parts), ">"];
}

/** The types that have a notation of their own. One with operands that do not fit it is printed as a call. */
function shortType(scene: Scene, node: Node): Doc | undefined {
  const { op, args, literals } = node;
  const scalar = scalarName(node) ?? (op === Op.TypeVoid ? "void" : undefined);
  if (scalar) return typeName(scalar);
  // Each of these is made from one other type, and has at most one number: a storage class, or a count.
  const inner = scene.operand(node, OperandKind.IdRef);
  const number = literals.length === 1 ? literals.at(0) : undefined;
  if (typeof inner !== "object") return undefined;
  if (op === Op.TypeFunction)
    return [keyword("fn"), list("(", uses(scene, args.slice(1)), ")"), " -> ", use(scene, inner)];
  if (op === Op.TypeImage) return imageType(scene, node);
  if (op === Op.TypeArray) return ["[", use(scene, inner), "; ", use(scene, scene.operand(node, "Length")), "]"];
  if (op === Op.TypeRuntimeArray) return ["[", use(scene, inner), "]"];
  if (number === undefined) return undefined;
  if (op === Op.TypePointer)
    return [typeName("ptr"), "<", enumerant(OperandKind.StorageClass, number), ", ", use(scene, inner), ">"];
  if (!scene.isInline(inner)) return undefined;
  if (op === Op.TypeVector && scalarName(inner)) return typeName(`${scalarName(inner)}x${number}`);
  if (op !== Op.TypeMatrix || inner.op !== Op.TypeVector) return undefined;
  return [typeName("mat"), "<", use(scene, inner), ", ", literal(number), ">"];
}

/** Constants and strings, in forms that show their type. */
export function shortValue(scene: Scene, node: Node): Doc | undefined {
  const { op, type } = node;
  if (op === Op.String) return quoted(stringOf(node));
  if (op === Op.ConstantTrue || op === Op.ConstantFalse) return literal(String(op === Op.ConstantTrue));
  if (op === Op.ConstantComposite) return [use(scene, type), list("(", uses(scene, node.args), ")")];
  if (op === Op.ConstantNull || op === Op.Undef)
    return [keyword(op === Op.Undef ? "undef" : "null"), "<", use(scene, type), ">"];
  const number =
    (op === Op.Constant || op === Op.SpecConstant) && type && typedNumber(scene.resolved(type), node.literals);
  if (!number) return undefined;
  return op === Op.Constant ? literal(number) : [styled("op", "SpecConstant"), "(", literal(number), ")"];
}

/** The opcode and its operands. */
export function call(scene: Scene, node: Node): Doc {
  const parts = scene.callOf(node);
  const { name, set } = parts;
  const operands = fieldDocs(scene, parts.fields, wantsNames(node.op, parts));
  if (isType(node.op))
    return [typeName(name.replace(/^Type/, "")), operands.length > 0 ? list("<", operands, ">") : ""];
  // "DebugLine" needs no set before it.
  const prefix = !set || (set.isDebug && name.startsWith("Debug")) ? "" : `${set.alias.replace(/std(450)?$/, "")}.`;
  return [styled("op", prefix + name), parens(operands)];
}

/** What a type or constant is, whatever it is called. */
export function expression(scene: Scene, node: Node): Doc {
  if (isType(node.op)) return shortType(scene, node) ?? call(scene, node);
  return shortValue(scene, node) ?? [call(scene, node), node.type ? [keyword(" as "), use(scene, node.type)] : ""];
}
