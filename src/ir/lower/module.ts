// Reads a module in order: all that stands outside functions, and then each function.
import { HeaderWord } from "../../binary/input.js";
import { readString, stringBytes, stringEnd } from "../../binary/strings.js";
import { SpirvError } from "../../error.js";
import { isControlFlow, isExtInst, isLine } from "../../spec/classes.js";
import { majorOf, minorOf } from "../../spec/env.js";
import { endOf, opcodeOf } from "../../spec/first-word.js";
import { Op } from "../../spec/generated/enums.js";
import { OperandKind } from "../../spec/generated/kinds.js";
import { Section, sectionOf } from "../../spec/sections.js";
import type { LowerOptions } from "../lower.js";
import { appended, CONTINUED_BY, type Node, type Region } from "../nodes.js";
import type { Source } from "../program.js";
import { isPointerType } from "../types.js";
import { countForwardEdges, readBlocks, type InputBlock } from "./blocks.js";
import { readLocation } from "./debug-info.js";
import { Extent } from "./extents.js";
import type { Reader } from "./reader.js";
import { setSourceBytes } from "./source-text.js";
import { structurize } from "./structurize/plan.js";
import { PlanMismatch, TreeBuilder } from "./tree.js";

const LARGE_TABLE = 4096;

export class ModuleReader {
  /** Instructions that are finished last, because they depend on what follows them. */
  private readonly deferred: number[] = [];
  /** The bytes of each source's text, in pieces that may cut a character in two. */
  private readonly texts: { source: Source; pieces: Uint8Array[] }[] = [];
  private hasMemoryModel = false;

  constructor(
    private readonly reader: Reader,
    private readonly options: LowerOptions,
  ) {}

  read(): void {
    const { reader } = this;
    const { words, program } = reader;
    program.generator = words[HeaderWord.Generator];
    program.dialect.versionMajor = majorOf(words[HeaderWord.Version]);
    program.dialect.versionMinor = minorOf(words[HeaderWord.Version]);

    let reached = Section.Capabilities;
    for (let at: number = HeaderWord.Length; at < words.length;) {
      const op = opcodeOf(words[at]);
      const section = sectionOf(op);
      let end = endOf(words, at);
      reader.at = at;
      reader.mayLookAhead = section < Section.TypesGlobalValues || section === Section.Graphs;
      if (section < Section.TypesGlobalValues) {
        if (reached >= Section.TypesGlobalValues)
          throw reader.error("ir/layout", "must come before types, constants and functions");
        this.preamble(op, section, at, end);
      } else if (!readLocation(reader, at)) {
        if (reached < Section.TypesGlobalValues) reader.annotations.expandGroups();
        if (section !== Section.Any && section > reached) reached = section;
        if (reached === Section.Graphs) program.graphs.push(this.outsideFunction(op, at));
        else if (op === Op.Function) end = readFunction(reader, at);
        else end = this.global(op, at, end);
      }
      at = end;
    }
    this.finish();
  }

  private preamble(op: Op, section: Section, at: number, end: number): void {
    const { reader } = this;
    const { words, program } = reader;
    if (section === Section.DebugNames || section === Section.Annotations) return reader.annotations.read(op, at, end);
    switch (op) {
      case Op.Capability:
        program.dialect.capabilities.add(words[at + 1]);
        return;
      case Op.Extension:
        program.dialect.extensions.add(readString(words, at + 1));
        return;
      case Op.MemoryModel:
        program.dialect.addressingModel = words[at + 1];
        program.dialect.memoryModel = words[at + 2];
        this.hasMemoryModel = true;
        return;
      case Op.EntryPoint:
      case Op.ExecutionMode:
      case Op.ExecutionModeId:
        this.deferred.push(at);
        return;
      case Op.Source: {
        const file = end > at + 3 ? reader.value(words[at + 3]) : null;
        const source: Source = { language: words[at + 1], version: words[at + 2], file, text: undefined };
        program.sources.push(source);
        if (end > at + 4) this.texts.push({ source, pieces: [stringBytes(words, at + 4)] });
        return;
      }
      case Op.SourceContinued: {
        const text = this.texts.at(-1);
        if (!text || text.source !== program.sources.at(-1))
          throw reader.error("ir/layout", "follows no OpSource that has text");
        text.pieces.push(stringBytes(words, at + 1));
        return;
      }
      case Op.SourceExtension:
        program.sourceExtensions.push(readString(words, at + 1));
        return;
      case Op.ModuleProcessed:
        program.processes.push(readString(words, at + 1));
        return;
      default:
        program.globals.push(reader.instruction(at));
        // Their names and decorations come later in the module.
        if (op === Op.String || op === Op.ExtInstImport) this.deferred.push(at);
    }
  }

  private outsideFunction(op: Op, at: number): Node {
    const isLocal = isControlFlow(op) || op === Op.FunctionParameter || op === Op.FunctionEnd || op === Op.Function;
    if (isLocal) throw this.reader.error("ir/layout", "stands outside any function");
    return this.reader.instruction(at);
  }

  /** Reads a global, and returns the offset after it and any instructions that continue it. */
  private global(op: Op, at: number, end: number): number {
    const { reader } = this;
    const { words } = reader;
    if (op === Op.TypeForwardPointer) {
      reader.mayLookAhead = true;
      const pointer = reader.value(words[at + 1]);
      if (!isPointerType(pointer)) throw reader.error("ir/type", "declares no pointer type");
      if (pointer.op === Op.TypePointer) reader.program.forwardPointers.add(pointer);
      return end;
    }
    if (isExtInst(op)) reader.mayLookAhead = op !== Op.ExtInst || !reader.walker.sets.get(words[at + 3])?.isNonSemantic;
    const next = end < words.length ? opcodeOf(words[end]) : Op.Nop;
    const continued = next >= Op.TypeStructContinuedINTEL && next === CONTINUED_BY[op] ? next : undefined;
    reader.isPartial = continued !== undefined;
    const node = this.outsideFunction(op, at);
    reader.isPartial = false;
    for (; end < words.length && opcodeOf(words[end]) === continued; end = endOf(words, end)) {
      reader.at = end;
      node.args = node.args.concat(reader.args(end + 1, endOf(words, end)));
    }
    if (op === Op.TypeStruct) node.memberNames = reader.annotations.memberNames.get(words[at + 1]) ?? node.memberNames;
    reader.program.globals.push(node);
    return end;
  }

  private finish(): void {
    const { reader } = this;
    const { words, program } = reader;
    if (!this.hasMemoryModel)
      throw new SpirvError("ir/layout", "the module has no OpMemoryModel", { wordOffset: HeaderWord.Length });
    reader.mayLookAhead = false;
    for (const at of this.deferred) {
      const op = opcodeOf(words[at]);
      const end = endOf(words, at);
      reader.at = at;
      if (op === Op.EntryPoint) {
        const used = reader.args(stringEnd(words, at + 3, end), end);
        const fn = this.function(words[at + 2]);
        program.entryPoints.push({ model: words[at + 1], fn, name: readString(words, at + 3), interface: used });
      } else if (op === Op.ExecutionMode || op === Op.ExecutionModeId) {
        const args = reader.args(at + 3, end);
        const literals = reader.literals(at + 3, end - at - 3 - args.length);
        program.modes.push({ fn: this.function(words[at + 1]), mode: words[at + 2], literals, args });
      } else {
        const node = reader.value(words[at + 1]);
        node.name ??= reader.annotations.nameOf(words[at + 1]);
        if (op === Op.String) node.decorations = reader.annotations.attributesOf(words[at + 1]) ?? node.decorations;
      }
    }
    for (const id of reader.usedEarly) {
      if (!reader.isAwaited(id)) continue;
      reader.at = reader.walker.definitions.get(id);
      throw reader.error("ir/undefined", `defines ${reader.spell(id)}, which a global uses, but it is not a global`);
    }
    for (const { source, pieces } of this.texts)
      setSourceBytes(source, pieces.length === 1 && this.options.keepsSourceBytes ? pieces[0] : joined(pieces));
    // A large table is in V8's old generation by now, where even as garbage it would keep every node alive.
    if (reader.values.length > LARGE_TABLE) reader.values.fill(undefined);
    if (!reader.hasMerged) return;
    // A bit for each node, which is quicker than a `Set`.
    const seen = reader.scratch.table((program.context.size >>> 5) + 1);
    program.globals = program.globals.filter(({ index }) => seen[index >>> 5] !== (seen[index >>> 5] |= 1 << index));
  }

  private function(id: number): Node {
    const node = this.reader.value(id);
    if (node.op !== Op.Function)
      throw this.reader.error("ir/function", `is on ${this.reader.spell(id)}, which is no function`);
    return node;
  }
}

function joined(pieces: readonly Uint8Array[]): Uint8Array {
  const bytes = new Uint8Array(pieces.reduce((sum, { length }) => sum + length, 0));
  pieces.reduce((at, piece) => (bytes.set(piece, at), at + piece.length), 0);
  return bytes;
}

// Reads one function: splits it into blocks (blocks.ts), and builds its tree by the merges that they declare (tree.ts).
// If those are missing or do not fit the branches, the structurizer plans others, and the tree is built again.

/** Reads the function at `at` into the program, and returns the offset after it. */
function readFunction(reader: Reader, at: number): number {
  const { words, context } = reader;
  const id = reader.id(words[at + 2]);
  if (!reader.values[id]) reader.lookAhead(id);
  const fn = reader.instruction(at);
  if (!fn.control) throw reader.error("ir/id", `defines ${reader.spell(id)}, which is defined again`);
  const body = context.region(fn.control);
  fn.control.regions = [body];
  reader.program.functions.push(fn);

  // The clock of extents starts at the function's offset. It ticks less than once a word, so no two functions overlap.
  const extent = new Extent(undefined, at, null, null);
  reader.enter(extent);
  let start = endOf(words, at);
  for (let next = start; next < words.length; next = endOf(words, next)) {
    const op = opcodeOf(words[next]);
    if (op !== Op.FunctionParameter && op !== Op.ExtInst && !isLine(op)) break;
    reader.at = next;
    if (op === Op.FunctionParameter) body.entry.params = appended(body.entry.params, reader.instruction(next));
    else if (!readLocation(reader, next)) break;
    start = endOf(words, next);
  }

  const { all, end, lacksMerges } = readBlocks(reader, start, true);
  const { loc } = reader;
  if (all.length > 0 && (lacksMerges || !build(reader, body, all))) {
    if (!lacksMerges) forget(reader, start, end);
    reader.extent = extent;
    reader.loc = loc;
    const blocks = structurize(reader, lacksMerges ? all : readBlocks(reader, start, false).all);
    if (!build(reader, body, blocks))
      throw reader.error("ir/structure", "is in control flow that could not be structured");
  }
  extent.close = at + 1;
  reader.extent = undefined;
  reader.loc = null;
  return end + 1;
}

/** Builds the tree, and says whether the blocks fit the merges that they were given. */
function build(reader: Reader, body: Region, blocks: readonly InputBlock[]): boolean {
  countForwardEdges(blocks);
  try {
    new TreeBuilder(reader).build(body, blocks[0]);
    return true;
  } catch (error) {
    if (!(error instanceof PlanMismatch)) throw error;
    return false;
  }
}

/** Undoes the definitions of a reading that was given up. */
function forget(reader: Reader, start: number, end: number): void {
  const { words, kinds, values } = reader;
  for (let w = start; w < end; w++)
    if (kinds[w] === OperandKind.IdResult && values[words[w]]) reader.place(words[w], undefined, undefined);
}
