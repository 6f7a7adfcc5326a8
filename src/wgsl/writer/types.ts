// Types in WGSL. A struct is declared when it is first spelled, so one that nothing uses is left out.
import { getOrInsert } from "../../binary/get-or-insert.js";
import { constantValue } from "../../ir/constants.js";
import { resolve, type Node } from "../../ir/nodes.js";
import { viewOf } from "../../ir/types.js";
import { StorageClass } from "../../spec/generated/enums.js";
import { WgslOp } from "../intrinsics.js";
import { identifierFor, NameSet } from "../names.js";
import type { Translation } from "../translation.js";
import { Lines } from "./lines.js";

/** How many structs of one name a new one is compared with, so that time stays linear. */
const MAX_NAMESAKES = 32;

export class TypeWriter {
  /** The declarations of structs, each after those that it holds. */
  readonly lines = new Lines();
  /** By the index of a type. */
  private readonly spellings: (string | undefined)[];
  /** By their name in SPIR-V: the structs so far, so that equal ones, as those of several stages are, are declared once. */
  private readonly structs = new Map<string | undefined, { name: string; body: string[] }[]>();
  /** By the index of a struct. */
  private readonly members: (string[] | undefined)[];

  /** `lengthOf` spells a length that is a specialization constant. */
  constructor(
    private readonly translation: Translation,
    private readonly overrides: { lengthOf(constant: Node): string },
  ) {
    this.spellings = new Array<undefined>(translation.program.context.size);
    this.members = new Array<undefined>(translation.program.context.size);
  }

  spell(type: Node): string {
    return (this.spellings[type.index] ??= this.newSpelling(type));
  }

  /** The names of a struct's members. */
  membersOf(struct: Node): readonly string[] {
    return (this.members[struct.index] ??= nameMembers(struct));
  }

  private newSpelling(type: Node): string {
    if (type.op === WgslOp.TypeAtomic) return `atomic<${this.spell(resolve(type.arg(0)))}>`;
    const view = viewOf(type);
    switch (view.kind) {
      case "bool":
        return "bool";
      case "int":
        if (view.width !== 32) break;
        return view.isSigned ? "i32" : "u32";
      case "float":
        if (view.encoding !== undefined || view.width > 32) break;
        if (view.width === 16) this.translation.enable("f16");
        return `f${view.width}`;
      case "vector":
        if (view.count > 4) break;
        return `vec${view.count}${this.suffixOf(view.scalar)}`;
      case "matrix":
        return `mat${view.columns}x${view.rows}${this.suffixOf(view.scalar)}`;
      case "array": {
        const { element, length } = view;
        if (length === undefined) return `array<${this.spell(element)}>`;
        return `array<${this.spell(element)}, ${constantValue(length) ?? this.overrides.lengthOf(length)}>`;
      }
      case "struct":
        return this.declare(type, view.members);
      case "pointer":
        if (view.storageClass !== StorageClass.Function || view.pointee === undefined) break;
        return `ptr<function, ${this.spell(view.pointee)}>`;
    }
    this.translation.refuse(
      type,
      "WGSL has no such type for a value",
      "use 32-bit numbers or halves, and composites of them",
    );
    return "u32";
  }

  private suffixOf(scalar: Node): string {
    const name = this.spell(scalar);
    return name === "bool" ? "<bool>" : name === "f16" ? "h" : name[0];
  }

  private declare(struct: Node, members: readonly Node[]): string {
    const { lines, translation } = this;
    const types = members.map((member) => this.spell(member));
    const names = this.membersOf(struct);
    const attributes = translation.memberAttributes.get(struct);
    const body = types.map((type, i) => `${spaced(attributes?.[i])}${names[i]}: ${type},`);
    const namesakes = getOrInsert(this.structs, struct.name, () => []);
    const twin = namesakes.find((it) => it.body.length === body.length && it.body.every((line, i) => line === body[i]));
    if (twin) return twin.name;
    const name = translation.names.of(struct, "Struct");
    if (namesakes.length < MAX_NAMESAKES) namesakes.push({ name, body });
    lines.add(`struct ${name} {`, 0, struct);
    for (const member of body) lines.add(member, 1, struct);
    // WGSL has no empty struct.
    if (types.length === 0) lines.add("unused: u32,", 1, struct);
    lines.add("}");
    lines.add("");
    return name;
  }
}

function nameMembers({ argCount, memberNames }: Node): string[] {
  const taken = new NameSet();
  const names = new Array<string>(argCount);
  for (let i = 0; i < argCount; i++) names[i] = taken.claim(identifierFor(memberNames[i], `m${i}`));
  return names;
}

/** Attributes, ready to stand before a declaration. */
export const spaced = (attributes: string | undefined): string => (attributes ? `${attributes} ` : "");
