// Reads an existing module into an empty builder.
import { HeaderWord } from "../binary/input.js";
import { readString } from "../binary/strings.js";
import { Walker } from "../binary/walker.js";
import { isLine, isVariable } from "../spec/classes.js";
import { Op } from "../spec/generated/enums.js";
import { Section } from "../spec/sections.js";
import { isUseKind } from "../spec/table.js";
import { internKey } from "./emitter.js";
import { fault } from "./fault.js";
import { methodOf } from "./methods.js";
import type { RawBuilder } from "./raw.js";
import type { FunctionType, Type } from "./types.js";
import { Block, Fn, Value, type Ref } from "./values.js";
import type { WordList } from "./word-list.js";

/** Returns everything that has an id. */
export function adopt(b: RawBuilder, words: Uint32Array): Map<number, Ref> {
  const { kinds } = new Walker().start(words).walkAll();
  b.bound = Math.max(words[HeaderWord.Bound], 1);
  const reader = new Adopter(b);
  const uses: [Fn, number][] = [];
  for (let at: number = HeaderWord.Length, end; at < words.length; at = end) {
    end = at + (words[at] >>> 16);
    reader.take(words, at, end);
    if (b.fn) for (let w = at + 1; w < end; w++) if (isUseKind(kinds[w])) uses.push([b.fn, words[w]]);
  }
  for (const [fn, id] of uses) {
    const ref = reader.refs.get(id);
    if (ref instanceof Fn) fn.callees.add(ref as Fn);
    else if (ref instanceof Value && ref.scope === b.globalScope) fn.globals.add(ref);
  }
  for (const [id, name] of reader.names) {
    const ref = reader.refs.get(id);
    if (ref && !b.named.has(name)) b.named.set(name, ref);
  }
  b.enter(undefined);
  return reader.refs;
}

class Adopter {
  readonly refs = new Map<number, Ref>();
  readonly names = new Map<number, string>();
  private readonly memberNames = new Map<number, string[]>();
  private readonly decorated = new Set<number>();
  private readonly b: RawBuilder;

  constructor(b: RawBuilder) {
    this.b = b;
  }

  take(words: Uint32Array, at: number, end: number): void {
    const { b } = this;
    const method = methodOf(words[at] & 0xffff);
    const { opcode, section, hasType, hasResult } = method;
    const type = hasType ? this.typeAt(words[at + 1]) : undefined;
    const id = hasResult ? words[at + (hasType ? 2 : 1)] : 0;
    const operands = Array.from(words.subarray(at + 1 + Number(hasType) + Number(hasResult), end));
    const [first] = operands;
    b.bound = Math.max(b.bound, id + 1);
    if (section === Section.Annotations) this.decorated.add(first);
    switch (opcode) {
      case Op.Capability:
        return b.capability(first);
      case Op.Extension:
        return b.extension(readString(words, at + 1));
      case Op.MemoryModel:
        return b.memoryModel(first, operands[1]);
      case Op.FunctionEnd:
        return b.enter(undefined);
      case Op.Label:
        this.refs.set(id, b.beginBlock(new Block(b, id)));
        return;
      case Op.Name:
        this.names.set(first, readString(words, at + 2));
        break;
      case Op.EntryPoint:
        this.names.set(operands[1], readString(words, at + 3));
        break;
      case Op.MemberName:
        if (!this.memberNames.has(first)) this.memberNames.set(first, []);
        (this.memberNames.get(first) as string[])[operands[1] & 0xffff] = readString(words, at + 3);
        break;
      case Op.TypeForwardPointer:
        b.forwardType(first, operands[1]);
        break;
      case Op.Function: {
        const fn = new Fn(b, id, this.names.get(id) ?? "", this.typeAt(operands[1]) as FunctionType);
        b.functions.push(fn);
        b.enter(fn);
        this.refs.set(id, fn);
        break;
      }
      default:
        if (hasResult) this.define(opcode, id, type, operands);
    }
    b.write(this.listFor(opcode, section), opcode, type?.id ?? 0, id, operands);
    if (method.isTerminator && b.block) b.block.terminator = opcode;
  }

  private define(opcode: Op, id: number, type: Type | undefined, operands: number[]): void {
    const { b } = this;
    const method = methodOf(opcode);
    const forward = b.pending.has(id) ? b.types.get(id) : undefined;
    if (forward) b.closeForwardType(forward, b.types.get(operands[1]) ?? forward);
    const options =
      opcode === Op.TypeStruct ? { name: this.names.get(id), memberNames: this.memberNames.get(id) } : undefined;
    const ref = forward ?? b.resultOf(method, id, type, operands, options);
    this.refs.set(id, ref);
    if (opcode === Op.FunctionParameter) b.inFunction().parameters.push(ref as Value);
    const key = method.isInterned && !this.decorated.has(id) ? internKey(opcode, type, operands) : undefined;
    if (key !== undefined && !b.interned.has(key)) b.interned.set(key, ref);
  }

  private listFor(opcode: Op, section: Section | undefined): WordList {
    const { fn, block, sections, arena } = this.b;
    if (!fn) return sections[section ?? Section.TypesGlobalValues];
    if (!block) return fn.head;
    arena.flush();
    const isLeading = isLine(opcode) && fn.blocks.length === 1 && block.code.length === 0;
    return isVariable(opcode) || isLeading ? fn.variables : block.code;
  }

  private typeAt(id: number): Type {
    const type = this.b.types.get(id);
    if (type) return type;
    throw fault("module", `the module uses %${id} as a type, but has declared no such type`);
  }
}
