import { HeaderWord } from "../binary/input.js";
import { WordWriter } from "../binary/writer.js";
import { SpirvError } from "../error.js";
import { Op } from "../spec/generated/enums.js";
import { OperandKind } from "../spec/generated/kinds.js";
import { opName } from "../spec/names.js";
import { Section, sectionOf } from "../spec/sections.js";
import { disassemble, type DisassembleOptions } from "../text/disassemble.js";
import type { Function } from "./function.js";
import { Header } from "./header.js";
import type { Instruction } from "./instruction.js";
import { cloner, Part, pushAll, replaceIn, replaceOne, type Replacer } from "./part.js";
import type { Store } from "./store.js";
import { boundOf, wordCountOf, writeList, writeRun } from "./write.js";

/** The field for each `Section` before the functions. */
const GLOBAL_FIELDS = [
  "capabilities",
  "extensions",
  "extInstImports",
  "memoryModel",
  "entryPoints",
  "executionModes",
  "debugStringSource",
  "debugNames",
  "debugModuleProcessed",
  "annotations",
  "typesGlobalValues",
] as const;

/** What follows a module's globals. */
export interface Code {
  functions: Function[];
  trailing: Instruction[];
  graphs: Instruction[];
}

/** The same as the last words of a store. What `lift` gives is mostly just written out, and then this is one copy. */
export interface Unsorted {
  readonly store: Store;
  readonly start: number;
  sort(): Code;
}

const MAX_BOUND = 0xffffffff;

/**
 * A SPIR-V module as lists of instructions, in the order of the specification's logical layout. It keeps ids and writes
 * back the words that it read. It may be incomplete or invalid.
 * @example
 * const module = new Module();
 * const id = module.freshId();
 * module.add(Instruction.of(Op.TypeVoid, { resultId: id }));
 * module.add(Instruction.of(Op.Name, { operands: [Operand.IdRef(id), Operand.from("nothing")] }));
 * assert.equal(module.disassemble({ header: false, indent: false }), 'OpName %nothing "nothing"\n%nothing = OpTypeVoid\n');
 */
export class Module extends Part {
  header: Header;
  capabilities: Instruction[] = [];
  extensions: Instruction[] = [];
  extInstImports: Instruction[] = [];
  memoryModel: Instruction | undefined = undefined;
  entryPoints: Instruction[] = [];
  executionModes: Instruction[] = [];
  /** `OpString`, `OpSourceExtension`, `OpSource` and `OpSourceContinued`. */
  debugStringSource: Instruction[] = [];
  debugNames: Instruction[] = [];
  debugModuleProcessed: Instruction[] = [];
  annotations: Instruction[] = [];
  /** Types, constants, global variables, and the lines and extended instructions among them. */
  typesGlobalValues: Instruction[] = [];

  #code: Code | Unsorted = { functions: [], trailing: [], graphs: [] };
  #isBoundChecked = false;

  constructor(header = new Header()) {
    super();
    this.header = header;
  }

  get functions(): Function[] {
    return this.code().functions;
  }

  set functions(functions: Function[]) {
    this.code().functions = functions;
  }

  /** Lines and non-semantic instructions after the last function. */
  get trailing(): Instruction[] {
    return this.code().trailing;
  }

  set trailing(trailing: Instruction[]) {
    this.code().trailing = trailing;
  }

  /** The section of SPV_ARM_graph: graph entry points and definitions. */
  get graphs(): Instruction[] {
    return this.code().graphs;
  }

  set graphs(graphs: Instruction[]) {
    this.code().graphs = graphs;
  }

  /** The live, editable instructions that come before the functions. The list itself is a new one. */
  globalInstructions(): Instruction[] {
    const list: Instruction[] = [];
    this.collectGlobals(list);
    return list;
  }

  /** Appends an instruction to the section that its opcode belongs in, and returns it. It replaces a memory model. */
  add(instruction: Instruction): Instruction {
    const section = sectionOf(instruction.opcode);
    if (section === Section.Functions)
      throw new SpirvError("edit/section", "push a Function onto module.functions instead");
    if (section === Section.Graphs) this.graphs.push(instruction);
    else if (section === Section.MemoryModel) this.memoryModel = instruction;
    else (this[GLOBAL_FIELDS[Math.min(section, Section.TypesGlobalValues)]] as Instruction[]).push(instruction);
    return instruction;
  }

  /** The instruction whose result is `id`. It searches the module, so keep a map for many look-ups. */
  definitionOf(id: number): Instruction | undefined {
    return this.allInstructions().find((instruction) => instruction.resultId === id);
  }

  /** An id that nothing has. If you also add ids of your own choosing, call `updateBound` before taking more. */
  freshId(): number {
    if (!this.#isBoundChecked) this.updateBound();
    checkBound(this.header.bound + 1);
    return this.header.bound++;
  }

  /** Raises the header's bound to cover every id in the module. */
  updateBound(): void {
    let { bound } = this.header;
    for (const { store, at, wordCount } of this.allInstructions()) bound = boundOf(store, at, at + wordCount, bound);
    this.header.bound = Math.max(checkBound(bound), 1);
    this.#isBoundChecked = true;
  }

  /**
   * Makes every use of `from` a use of `to`, or does so for each pair of a map in one walk. Names and decorations stay
   * with the definition, since they describe it and not its uses. If an unknown word might be one of the ids, nothing
   * changes and a `SpirvError` says where.
   * @returns how many uses changed
   */
  replaceUses(from: number, to: number): number;
  replaceUses(replacements: ReadonlyMap<number, number>): number;
  replaceUses(from: number | ReadonlyMap<number, number>, to?: number): number {
    const map = typeof from === "number" ? new Map([[from, to as number]]) : from;
    for (const id of map.values())
      if (id >>> 0 !== id || id === 0) throw new SpirvError("operand/value", `${id} is not an id`);
    const list = this.allInstructions();
    refuseHiddenUses(list, map);
    let changed = 0;
    for (const instruction of list) {
      let described = describedIds(instruction.opcode);
      changed += instruction.mapUses((id) => (described-- > 0 ? id : (map.get(id) ?? id)));
    }
    return changed;
  }

  replace(replacer: Replacer): void {
    this.replaceGlobals(replacer);
    this.#code = replaceCode(this.code(), replacer, (fn) => (fn.replace(replacer), fn));
  }

  /** A copy whose edits do not show in this one, nor this one's in it. */
  clone(): Module {
    const copy = Object.assign(new Module(), this, { header: this.header.clone() });
    copy.replaceGlobals(cloner);
    copy.#code = "sort" in this.#code ? this.#code : replaceCode(this.#code, cloner, (fn) => fn.clone());
    return copy;
  }

  override assemble(): Uint32Array {
    return this.write(undefined).words;
  }

  override assembleInto(writer: WordWriter): void {
    this.write(writer);
  }

  override disassemble(options?: DisassembleOptions): string {
    return disassemble(this.assemble(), options);
  }

  toJSON(): object {
    return Object.assign({}, this, this.code());
  }

  /** @internal */
  [Symbol.for("nodejs.util.inspect.custom")](): object {
    return this.toJSON();
  }

  /** @internal */
  collect(list: Instruction[]): void {
    this.collectGlobals(list);
    for (const fn of this.functions) fn.collect(list);
    pushAll(list, this.trailing);
    pushAll(list, this.graphs);
  }

  /** @internal */
  setSection(section: Section, list: Instruction[]): void {
    const field = GLOBAL_FIELDS[section as number];
    if (field === "memoryModel") this.memoryModel = list[0];
    else this[field] = list;
  }

  /** @internal */
  setCode(code: Unsorted): void {
    this.#code = code;
  }

  /** @internal */
  code(): Code {
    return "sort" in this.#code ? (this.#code = this.#code.sort()) : this.#code;
  }

  private collectGlobals(list: Instruction[]): void {
    // Spelled out, because a loop over field names costs a tenth of the time to write a small module.
    pushAll(list, this.capabilities);
    pushAll(list, this.extensions);
    pushAll(list, this.extInstImports);
    if (this.memoryModel) list.push(this.memoryModel);
    pushAll(list, this.entryPoints);
    pushAll(list, this.executionModes);
    pushAll(list, this.debugStringSource);
    pushAll(list, this.debugNames);
    pushAll(list, this.debugModuleProcessed);
    pushAll(list, this.annotations);
    pushAll(list, this.typesGlobalValues);
  }

  private replaceGlobals(replacer: Replacer): void {
    for (const field of GLOBAL_FIELDS) {
      if (field === "memoryModel") this.memoryModel = replaceOne(this.memoryModel, replacer);
      else this[field] = replaceIn(this[field], replacer);
    }
  }

  /** Without a writer, it makes one of just the right size. */
  private write(writer: WordWriter | undefined): WordWriter {
    const rest = "sort" in this.#code ? this.#code : undefined;
    const list = rest ? this.globalInstructions() : this.allInstructions();
    writer ??= new WordWriter(
      HeaderWord.Length + wordCountOf(list) + (rest ? rest.store.words.length - rest.start : 0),
    );
    const start = writer.length;
    this.header.assembleInto(writer);
    const claimed = this.header.bound;
    let bound = writeList(list, writer, claimed);
    if (rest) bound = Math.max(bound, writeRun(rest.store, rest.start, rest.store.words.length, writer, claimed));
    writer.words[start + HeaderWord.Bound] = checkBound(bound);
    return writer;
  }
}

const replaceCode = (code: Code, replacer: Replacer, mapFunction: (fn: Function) => Function): Code => ({
  functions: code.functions.map(mapFunction),
  trailing: replaceIn(code.trailing, replacer),
  graphs: replaceIn(code.graphs, replacer),
});

function checkBound(bound: number): number {
  if (bound > MAX_BOUND) throw new SpirvError("edit/id-overflow", `ids must be below ${MAX_BOUND}`);
  return bound;
}

/** How many of its first ids an instruction only names or decorates. */
function describedIds(opcode: Op): number {
  if (opcode === Op.GroupDecorate || opcode === Op.GroupMemberDecorate) return Infinity;
  const section = sectionOf(opcode);
  return section === Section.DebugNames || section === Section.Annotations ? 1 : 0;
}

function refuseHiddenUses(list: readonly Instruction[], ids: ReadonlyMap<number, number>): void {
  let wordOffset: number = HeaderWord.Length;
  for (const { store, at, wordCount, opcode } of list) {
    for (let w = at + 1; w < at + wordCount; w++) {
      if (store.kinds[w] !== OperandKind.Unknown || !ids.has(store.words[w])) continue;
      const message = `cannot tell whether word ${w - at} of ${opName(opcode)} is a use of %${store.words[w]}`;
      throw new SpirvError("edit/unknown-word", message, { wordOffset });
    }
    wordOffset += wordCount;
  }
}
