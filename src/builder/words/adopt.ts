// Reads an existing module into an empty builder.
import { HeaderWord } from "../../binary/input.js";
import { readString, stringEnd } from "../../binary/strings.js";
import { Walker } from "../../binary/walker.js";
import { WordWriter } from "../../binary/writer.js";
import { MAX_INSTRUCTION_WORDS } from "../../limits.js";
import { isAggregateType, isLine, isType, isVariable } from "../../spec/classes.js";
import { endOf, firstWord, opcodeOf } from "../../spec/first-word.js";
import { Decoration, MemoryModel, Op, Scope, type BuiltIn, type Capability } from "../../spec/generated/enums.js";
import type { StorageClass } from "../../spec/generated/enums.js";
import { OperandKind } from "../../spec/generated/kinds.js";
import { Section, sectionOf } from "../../spec/sections.js";
import { isUseKind } from "../../spec/table.js";
import { internKey } from "../instructions/emit.js";
import { fault } from "../fault.js";
import { methodOf } from "../instructions/method.js";
import type { RawBuilder } from "../functions.js";
import type { Declarations } from "../requirements/requirements.js";
import type { FunctionType, Type } from "../types.js";
import { Block, Fn, interfaceOf, reachedGlobals, Value, type Ref } from "../values.js";
import { WordList } from "./word-list.js";

/** Whether a module may have only one such type with the same operands, so that it must serve even if it is decorated. */
const isDeclaredOnce = (op: Op): boolean =>
  isType(op) && !isAggregateType(op) && op !== Op.TypePointer && op !== Op.TypeUntypedPointerKHR;

/** The module that a builder carries on from. */
export class Adopted {
  /** Everything that has an id. */
  readonly refs = new Map<number, Ref>();
  /** What follows the module's last function, and so has to follow any new ones too. */
  trailing = new WordList();
  private readonly names = new Map<number, string>();
  private readonly memberNames = new Map<number, string[]>();
  private readonly decorated = new Set<number>();
  private readonly builtIns = new Map<number, BuiltIn>();
  private readonly capabilities: Capability[] = [];
  private readonly extensions: string[] = [];
  private models: Pick<Declarations, "addressing" | "memory"> | undefined;
  /** The chunks of words that hold its code, and none that is new. */
  private readonly chunks: Set<Uint32Array>;
  private isPastGlobals = false;
  private readonly b: RawBuilder;

  constructor(b: RawBuilder, words: Uint32Array) {
    const { kinds } = new Walker().start(words).walkAll();
    const { refs, capabilities, extensions } = this;
    this.b = b;
    b.bound = Math.max(words[HeaderWord.Bound], 1);
    const uses: [Fn, number][] = [];
    for (let at: number = HeaderWord.Length, end; at < words.length; at = end) {
      end = endOf(words, at);
      this.take(words, at, end);
      if (b.fn) for (let w = at + 1; w < end; w++) if (isUseKind(kinds[w])) uses.push([b.fn, words[w]]);
    }
    b.arena.seal();
    this.chunks = new Set(
      b.functions.flatMap((fn) => fn.blocks.flatMap(({ code }) => code.spans.map((it) => it.words))),
    );
    // Should new code bring the Vulkan memory model, this scope will need a capability.
    const isDevice = (word: number, w: number): boolean =>
      kinds[w] === OperandKind.IdScope && b.integers.get(word) === (Scope.Device as number);
    if (!this.hasVulkanModel && words.some(isDevice)) b.requirements.enumerant(OperandKind.Scope, Scope.Device);
    for (const [fn, id] of uses) {
      const ref = refs.get(id);
      if (ref instanceof Fn) fn.callees.add(ref as Fn);
      else if (ref instanceof Value && ref.scope === b.globalScope) fn.globals.add(ref);
    }
    for (const [id, name] of this.names) {
      const ref = refs.get(id);
      if (ref && !b.named.has(name)) b.named.set(name, ref);
    }
    // A module without a memory model is unfinished, so what it needs is worked out as for new code.
    if (this.models) b.requirements.startFrom({ capabilities, extensions, ...this.models });
    b.enter(undefined);
  }

  get hasVulkanModel(): boolean {
    return this.models?.memory === MemoryModel.Vulkan;
  }

  /** Sets to 1 the flags of the module's own words in a block whose code starts at `at`. */
  flagOwn({ code }: Block, flags: Uint8Array, at: number): void {
    for (const { words, start, end } of code.spans) {
      if (this.chunks.has(words)) flags.fill(1, at, at + end - start);
      at += end - start;
    }
  }

  /** The module's own variable for a built-in. */
  builtIn(builtIn: BuiltIn, storage: StorageClass): Value | undefined {
    for (const [id, which] of this.builtIns) {
      const ref = this.refs.get(id);
      if (which === builtIn && ref instanceof Value && ref.type.storage === storage) return ref;
    }
    return undefined;
  }

  /** The section of entry points, in which those of the module's functions list all that they have come to use. */
  withInterfaces(section: WordList): WordList {
    const [old, writer] = [new WordWriter(section.length), new WordWriter()];
    section.writeTo(old);
    const { words } = old;
    const globals = reachedGlobals();
    for (let at = 0, end; at < old.length; at = end) {
      end = endOf(words, at);
      const start = writer.length;
      const opcode = opcodeOf(words[at]);
      writer.append(words, at, end);
      const fn = opcode === Op.EntryPoint ? this.refs.get(words[at + 2]) : undefined;
      if (!(fn instanceof Fn)) continue;
      const listed = new Set(words.subarray(stringEnd(words, at + 3, end), end));
      for (const { id } of interfaceOf(fn as Fn, [...globals.from(fn as Fn)])) if (!listed.has(id)) writer.push(id);
      const count = writer.length - start;
      if (count > MAX_INSTRUCTION_WORDS)
        throw fault("too-long", `${fn.described} uses more variables than an entry point can list`);
      writer.words[start] = firstWord(opcode, count);
    }
    return WordList.of(writer.finish());
  }

  private take(words: Uint32Array, at: number, end: number): void {
    const { b } = this;
    const method = methodOf(opcodeOf(words[at]));
    const { opcode, section, hasType, hasResult } = method;
    const type = hasType ? this.typeAt(words[at + 1]) : undefined;
    const id = hasResult ? words[at + (hasType ? 2 : 1)] : 0;
    const operands = Array.from(words.subarray(at + 1 + Number(hasType) + Number(hasResult), end));
    const [first] = operands;
    b.bound = Math.max(b.bound, id + 1);
    if (section === Section.Annotations) this.decorated.add(first);
    this.isPastGlobals ||= opcode === Op.Function || sectionOf(opcode) === Section.Graphs;
    switch (opcode) {
      case Op.Capability:
        this.capabilities.push(first);
        return b.capability(first);
      case Op.Extension:
        this.extensions.push(readString(words, at + 1));
        return b.extension(readString(words, at + 1));
      case Op.MemoryModel:
        this.models = { addressing: first, memory: operands[1] };
        return;
      case Op.Decorate:
        if (operands[1] === (Decoration.BuiltIn as number)) this.builtIns.set(first, operands[2]);
        if (operands[1] === (Decoration.BufferBlock as number)) b.requirements.bufferBlocks.add(first);
        if (operands[1] === (Decoration.Volatile as number)) b.requirements.volatiles.add(first);
        break;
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
        b.arena.flush();
        [fn.head, this.trailing] = [this.trailing, fn.head];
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
    const isShared = method.isInterned && (!this.decorated.has(id) || isDeclaredOnce(opcode));
    const key = isShared ? internKey(opcode, type, operands) : undefined;
    if (key !== undefined && !b.interned.has(key)) b.interned.set(key, ref);
  }

  private listFor(opcode: Op, section: Section | undefined): WordList {
    const { fn, block, sections, arena } = this.b;
    if (!fn && section !== undefined) return sections[section];
    if (!fn) return this.isPastGlobals && !isVariable(opcode) ? this.trailing : sections[Section.TypesGlobalValues];
    if (!block) return fn.head;
    if (block.terminator !== undefined) return (block.trailing ??= new WordList());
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
