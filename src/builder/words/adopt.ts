// Reads an existing module into an empty builder.
import { listFor } from "../../binary/get-or-insert.js";
import { HeaderWord } from "../../binary/input.js";
import { readString, stringEnd } from "../../binary/strings.js";
import { Walker } from "../../binary/walker.js";
import { MAX_INSTRUCTION_WORDS } from "../../limits.js";
import { isAggregateType, isLine, isType, isVariable } from "../../spec/classes.js";
import { endOf, opcodeOf } from "../../spec/first-word.js";
import { Decoration, MemoryModel, Op, Scope, type BuiltIn, type Capability } from "../../spec/generated/enums.js";
import type { StorageClass } from "../../spec/generated/enums.js";
import { OperandKind } from "../../spec/generated/kinds.js";
import { Section, sectionOf } from "../../spec/sections.js";
import { isUseKind } from "../../spec/table.js";
import { closeForwardType, openForwardType } from "../declarations.js";
import { fault } from "../fault.js";
import { beginBlock } from "../functions.js";
import { internKey, resultOf } from "../instructions/emit.js";
import { methodOf } from "../instructions/method.js";
import type { Declarations } from "../requirements/requirements.js";
import type { State } from "../state.js";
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
  private readonly state: State;

  constructor(state: State, words: Uint32Array) {
    this.state = state;
    const { kinds } = new Walker().start(words).walkAll();
    const { refs, capabilities, extensions } = this;
    state.bound = Math.max(words[HeaderWord.Bound], 1);
    const uses: [Fn, number][] = [];
    for (let at: number = HeaderWord.Length, end; at < words.length; at = end) {
      end = endOf(words, at);
      this.take(words, at, end);
      if (state.fn) for (let w = at + 1; w < end; w++) if (isUseKind(kinds[w])) uses.push([state.fn, words[w]]);
    }
    state.arena.seal();
    this.chunks = new Set(
      state.functions.flatMap((fn) => fn.blocks.flatMap(({ code }) => code.spans.map((it) => it.words))),
    );
    // Should new code bring the Vulkan memory model, this scope will need a capability.
    const isDevice = (word: number, w: number): boolean =>
      kinds[w] === OperandKind.IdScope && state.integers.get(word) === (Scope.Device as number);
    if (!this.hasVulkanModel && words.some(isDevice)) state.requirements.enumerant(OperandKind.Scope, Scope.Device);
    for (const [fn, id] of uses) {
      const ref = refs.get(id);
      if (ref instanceof Fn) fn.callees.add(ref as Fn);
      else if (ref instanceof Value && ref.scope === state.globalScope) fn.globals.add(ref);
    }
    for (const [id, name] of this.names) {
      const ref = refs.get(id);
      if (ref && !state.named.has(name)) state.named.set(name, ref);
    }
    // A module without a memory model is unfinished, so what it needs is worked out as for new code.
    if (this.models) state.requirements.startFrom({ capabilities, extensions, ...this.models });
    state.enter(undefined);
  }

  get hasVulkanModel(): boolean {
    return this.models?.memory === MemoryModel.Vulkan;
  }

  /** A 1 for each word of the list that came from the module, and a 0 for each new one. */
  ownWordsIn(list: WordList): Uint8Array {
    const flags = new Uint8Array(list.length);
    let at = 0;
    for (const { words, start, end } of list.spans) flags.fill(Number(this.chunks.has(words)), at, (at += end - start));
    return flags;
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
    const list = new WordList();
    const globals = reachedGlobals();
    for (const { words, start, end } of section.spans) {
      for (let at = start; at < end; at = endOf(words, at)) {
        const operands = [...words.subarray(at + 1, endOf(words, at))];
        const fn = opcodeOf(words[at]) === Op.EntryPoint ? this.refs.get(words[at + 2]) : undefined;
        if (fn instanceof Fn) {
          const listed = new Set(words.subarray(stringEnd(words, at + 3, end), endOf(words, at)));
          for (const { id } of interfaceOf(fn as Fn, [...globals.from(fn as Fn)]))
            if (!listed.has(id)) operands.push(id);
          if (operands.length >= MAX_INSTRUCTION_WORDS)
            throw fault("too-long", `${fn.described} uses more variables than an entry point can list`);
        }
        this.state.write(list, opcodeOf(words[at]), 0, 0, operands);
      }
    }
    return list;
  }

  private take(words: Uint32Array, at: number, end: number): void {
    const { state } = this;
    const method = methodOf(opcodeOf(words[at]));
    const { opcode, section, hasType, hasResult } = method;
    const type = hasType ? this.typeAt(words[at + 1]) : undefined;
    const id = hasResult ? words[at + (hasType ? 2 : 1)] : 0;
    const operands = Array.from(words.subarray(at + 1 + Number(hasType) + Number(hasResult), end));
    const [first] = operands;
    state.bound = Math.max(state.bound, id + 1);
    if (section === Section.Annotations) this.decorated.add(first);
    this.isPastGlobals ||= opcode === Op.Function || sectionOf(opcode) === Section.Graphs;
    switch (opcode) {
      case Op.Capability:
        this.capabilities.push(first);
        return state.builder.capability(first);
      case Op.Extension:
        this.extensions.push(readString(words, at + 1));
        return state.builder.extension(readString(words, at + 1));
      case Op.MemoryModel:
        this.models = { addressing: first, memory: operands[1] };
        return;
      case Op.Decorate:
        if (operands[1] === (Decoration.BuiltIn as number)) this.builtIns.set(first, operands[2]);
        if (operands[1] === (Decoration.BufferBlock as number)) state.requirements.bufferBlocks.add(first);
        if (operands[1] === (Decoration.Volatile as number)) state.requirements.volatiles.add(first);
        break;
      case Op.FunctionEnd:
        return state.enter(undefined);
      case Op.Label:
        this.refs.set(id, beginBlock(state, new Block(state, id)));
        return;
      case Op.Name:
        this.names.set(first, readString(words, at + 2));
        break;
      case Op.EntryPoint:
        this.names.set(operands[1], readString(words, at + 3));
        break;
      case Op.MemberName:
        listFor(this.memberNames, first)[operands[1] & 0xffff] = readString(words, at + 3);
        break;
      case Op.TypeForwardPointer:
        openForwardType(state, first, operands[1]);
        break;
      case Op.Function: {
        const fn = new Fn(state, id, this.names.get(id) ?? "", this.typeAt(operands[1]) as FunctionType);
        state.arena.flush();
        [fn.head, this.trailing] = [this.trailing, fn.head];
        state.functions.push(fn);
        state.enter(fn);
        this.refs.set(id, fn);
        break;
      }
      default:
        if (hasResult) this.define(opcode, id, type, operands);
    }
    state.write(this.listFor(opcode, section), opcode, type?.id ?? 0, id, operands);
    if (method.isTerminator && state.block) state.block.terminator = opcode;
  }

  private define(opcode: Op, id: number, type: Type | undefined, operands: number[]): void {
    const { state } = this;
    const method = methodOf(opcode);
    const forward = state.pending.has(id) ? state.types.get(id) : undefined;
    if (forward) closeForwardType(state, forward, state.types.get(operands[1]) ?? forward);
    const options =
      opcode === Op.TypeStruct ? { name: this.names.get(id), memberNames: this.memberNames.get(id) } : undefined;
    const ref = forward ?? resultOf(state, method, id, type, operands, options);
    this.refs.set(id, ref);
    if (opcode === Op.FunctionParameter) state.inFunction().parameters.push(ref as Value);
    const isShared = method.isInterned && (!this.decorated.has(id) || isDeclaredOnce(opcode));
    const key = isShared ? internKey(opcode, type, operands) : undefined;
    if (key !== undefined && !state.interned.has(key)) state.interned.set(key, ref);
  }

  private listFor(opcode: Op, section: Section | undefined): WordList {
    const { fn, block, sections, arena } = this.state;
    if (!fn && section !== undefined) return sections[section];
    if (!fn) return this.isPastGlobals && !isVariable(opcode) ? this.trailing : sections[Section.TypesGlobalValues];
    if (!block) return fn.head;
    if (block.terminator !== undefined) return (block.trailing ??= new WordList());
    arena.flush();
    const isLeading = isLine(opcode) && fn.blocks.length === 1 && block.code.length === 0;
    return isVariable(opcode) || isLeading ? fn.variables : block.code;
  }

  private typeAt(id: number): Type {
    const type = this.state.types.get(id);
    if (type) return type;
    throw fault("module", `the module uses %${id} as a type, but has declared no such type`);
  }
}
