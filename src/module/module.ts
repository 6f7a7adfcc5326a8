// The editable form of a module that keeps its ids.
import { HeaderWord } from "../binary/input.js";
import { WordWriter } from "../binary/writer.js";
import { SpirvError } from "../error.js";
import { Section, sectionOf } from "../spec/sections.js";
import { disassemble, type DisassembleOptions } from "../text/disassemble.js";
import type { Function } from "./function.js";
import { Header } from "./header.js";
import { boundOf, totalWords, writeList, type Instruction } from "./instruction.js";
import { cloner, gather, Part, replaceIn, replaceOne, type Collector, type Replacer } from "./part.js";
import { replaceUsesIn } from "./uses.js";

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

const MAX_BOUND = 0xffffffff;

/** The modules whose bound is known to cover their ids. */
const boundChecked = /* @__PURE__ */ new WeakSet<Module>();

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
  functions: Function[] = [];
  /** Lines and non-semantic instructions after the last function. */
  trailing: Instruction[] = [];
  /** The section of SPV_ARM_graph: graph entry points and definitions. */
  graphs: Instruction[] = [];

  constructor(header = new Header()) {
    super();
    this.header = header;
  }

  /** The live, editable instructions that come before the functions. The list itself is a new one. */
  globalInstructions(): Instruction[] {
    return gather((to) => this.collectGlobals(to));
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
    if (!boundChecked.has(this)) this.updateBound();
    checkBound(this.header.bound + 1);
    return this.header.bound++;
  }

  /** Raises the header's bound to cover every id in the module. */
  updateBound(): void {
    let { bound } = this.header;
    for (const { store, at, wordCount } of this.allInstructions()) bound = boundOf(store, at, at + wordCount, bound);
    this.header.bound = Math.max(checkBound(bound), 1);
    boundChecked.add(this);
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
    return replaceUsesIn(this, typeof from === "number" ? new Map<number, number>().set(from, to as number) : from);
  }

  replace(replacer: Replacer): void {
    this.replaceAround(replacer, (fn) => (fn.replace(replacer), fn));
  }

  /** A copy whose edits do not show in this one, nor this one's in it. */
  clone(): Module {
    const header = this.header.clone();
    const copy = Object.assign(new Module(), this, { header });
    copy.replaceAround(cloner, (fn) => fn.clone());
    return copy;
  }

  override assemble(): Uint32Array {
    const list = this.allInstructions();
    const writer = new WordWriter(HeaderWord.Length + totalWords(list));
    this.write(list, writer);
    return writer.words;
  }

  override assembleInto(writer: WordWriter): void {
    this.write(this.allInstructions(), writer);
  }

  override disassemble(options?: DisassembleOptions): string {
    return disassemble(this.assemble(), options);
  }

  /** @internal */
  collect(to: Collector): void {
    this.collectGlobals(to);
    for (const fn of this.functions) fn.collect(to);
    to.addAll(this.trailing);
    to.addAll(this.graphs);
  }

  /** @internal */
  setSection(section: Section, list: Instruction[]): void {
    const field = GLOBAL_FIELDS[section as number];
    if (field === "memoryModel") this.memoryModel = list[0];
    else this[field] = list;
  }

  private collectGlobals(to: Collector): void {
    // Spelled out, because a loop over field names costs a tenth of the time to write a small module.
    to.addAll(this.capabilities);
    to.addAll(this.extensions);
    to.addAll(this.extInstImports);
    if (this.memoryModel) to.add(this.memoryModel);
    to.addAll(this.entryPoints);
    to.addAll(this.executionModes);
    to.addAll(this.debugStringSource);
    to.addAll(this.debugNames);
    to.addAll(this.debugModuleProcessed);
    to.addAll(this.annotations);
    to.addAll(this.typesGlobalValues);
  }

  private replaceAround(replacer: Replacer, mapFunction: (fn: Function) => Function): void {
    for (const field of GLOBAL_FIELDS) {
      if (field === "memoryModel") this.memoryModel = replaceOne(this.memoryModel, replacer);
      else this[field] = replaceIn(this[field], replacer);
    }
    this.functions = this.functions.map(mapFunction);
    this.trailing = replaceIn(this.trailing, replacer);
    this.graphs = replaceIn(this.graphs, replacer);
  }

  private write(list: readonly Instruction[], writer: WordWriter): void {
    const start = writer.length;
    this.header.assembleInto(writer);
    const bound = writeList(list, writer, this.header.bound);
    writer.words[start + HeaderWord.Bound] = checkBound(bound);
  }
}

function checkBound(bound: number): number {
  if (bound > MAX_BOUND) throw new SpirvError("edit/id-overflow", `ids must be below ${MAX_BOUND}`);
  return bound;
}
