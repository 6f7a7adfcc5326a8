// Writes a whole program, a section at a time.
import { Reached } from "../../analysis/reached.js";
import { HeaderWord } from "../../binary/input.js";
import type { Scratch } from "../../binary/scratch.js";
import { encodeString, writeString } from "../../binary/strings.js";
import { MAX_INSTRUCTION_WORDS } from "../../limits.js";
import { versionWord } from "../../spec/env.js";
import { Op, StorageClass } from "../../spec/generated/enums.js";
import { OperandKind } from "../../spec/generated/kinds.js";
import { MAGIC } from "../../spec/generated/tables.js";
import { Section } from "../../spec/sections.js";
import { relink } from "../facts/incoming-jumps.js";
import { isDeclaration, resolve, type Node } from "../nodes.js";
import type { EntryPoint, Program, Source } from "../program.js";
import { variableStorageClass } from "../values.js";
import { BlockWriter } from "./blocks.js";
import { Emitter } from "./emitter.js";
import { GlobalWriter } from "./globals.js";
import { Sections } from "./sections.js";

/** What fits one instruction after its other operands and the zero byte. */
const MAX_TEXT_BYTES = 4 * (MAX_INSTRUCTION_WORDS - 4) - 1;

export function writeProgram(program: Program, needsMerges: boolean, scratch: Scratch): Uint32Array {
  const module = scratch.object(Sections);
  const sections = module.writers;
  sections[0].length = HeaderWord.Length;
  const emitter = new Emitter(program, sections, scratch);
  const { functions: all } = program;
  const functions = all.some(isDeclaration)
    ? [...all.filter(isDeclaration), ...all.filter((fn) => !isDeclaration(fn))]
    : all;
  const globals = new GlobalWriter(emitter, functions, scratch);
  writeDialect(emitter);
  for (let i = 0; i < program.globals.length; i++) globals.write(resolve(program.globals[i]));
  globals.writeWanted();

  const uses = new Map<Node, Node[]>();
  const blocks = new BlockWriter(emitter, needsMerges, scratch);
  for (let place = 0; place < functions.length; place++) {
    const fn = functions[place];
    // A shader's were relinked to be legalized. Others are done here, so that their nodes come into the cache just once.
    if (!needsMerges) relink(fn);
    emitter.user = emitter.define(fn);
    if (program.entryPoints.length > 0) uses.set(fn, (emitter.uses = []));
    blocks.function(fn);
    emitter.uses = null;
    globals.after[place]?.forEach((node) => emitter.node(sections[Section.Functions], node));
  }
  for (const node of program.graphs) {
    emitter.node(sections[Section.Graphs], node);
    globals.skip(node);
  }

  const mustList = (used: Node): boolean =>
    used.op !== Op.Function && (program.dialect.versionMinor >= 4 || isInputOrOutput(variableStorageClass(used)));
  const reached = new Reached<Node, Node>(
    (fn) => uses.get(fn)?.filter(({ op }) => op === Op.Function) ?? [],
    (fn) => uses.get(fn)?.filter(mustList) ?? [],
  );
  for (const entryPoint of program.entryPoints) writeEntryPoint(emitter, entryPoint, reached);
  writeModes(emitter);
  for (const { file } of program.sources) if (file) globals.write(resolve(file));
  globals.writeWanted();
  writeDebugInfo(emitter);

  const { dialect, generator } = program;
  const header = sections[0].words;
  header[HeaderWord.Magic] = MAGIC;
  header[HeaderWord.Version] = versionWord(dialect.versionMajor, dialect.versionMinor);
  header[HeaderWord.Generator] = generator;
  return module.join(scratch.table(emitter.nextId));
}

const isInputOrOutput = (it: StorageClass): boolean => it === StorageClass.Input || it === StorageClass.Output;

function writeText(emitter: Emitter, section: Section, op: Op, text: string): void {
  const out = emitter.sections[section];
  const start = out.length;
  out.push(0);
  writeString(out, text);
  emitter.end(out, start, op);
}

function writeDialect(emitter: Emitter): void {
  const { dialect } = emitter.program;
  const capabilities = emitter.sections[Section.Capabilities];
  for (const capability of dialect.capabilities)
    emitter.end(capabilities, emitter.begin(capabilities, capability), Op.Capability);
  for (const extension of dialect.extensions) writeText(emitter, Section.Extensions, Op.Extension, extension);
  const out = emitter.sections[Section.MemoryModel];
  const start = emitter.begin(out, dialect.addressingModel);
  out.push(dialect.memoryModel);
  emitter.end(out, start, Op.MemoryModel);
}

/** Its interface is what it declares, and then what else it uses and must list: from SPIR-V 1.4, every global. */
function writeEntryPoint(emitter: Emitter, entryPoint: EntryPoint, reached: Reached<Node, Node>): void {
  const listed = reached.from(resolve(entryPoint.fn), new Set(entryPoint.interface.map(resolve)));
  const out = emitter.sections[Section.EntryPoints];
  const start = emitter.begin(out, entryPoint.model);
  out.pushId(emitter.use(entryPoint.fn));
  writeString(out, entryPoint.name);
  for (const variable of listed) out.pushId(emitter.use(variable));
  emitter.end(out, start, Op.EntryPoint);
}

function writeModes(emitter: Emitter): void {
  const out = emitter.sections[Section.ExecutionModes];
  for (const it of emitter.program.modes) {
    const start = emitter.beginWithId(out, emitter.use(it.fn));
    emitter.enumerant(out, OperandKind.ExecutionMode, it.mode, it);
    emitter.end(out, start, it.args.length > 0 ? Op.ExecutionModeId : Op.ExecutionMode);
  }
}

function writeDebugInfo(emitter: Emitter): void {
  const { sources, sourceExtensions, processes } = emitter.program;
  for (const source of sources) writeSource(emitter, source);
  for (const text of sourceExtensions) writeText(emitter, Section.DebugStringSource, Op.SourceExtension, text);
  for (const text of processes) writeText(emitter, Section.DebugModuleProcessed, Op.ModuleProcessed, text);
}

function writeSource(emitter: Emitter, source: Source): void {
  const { language, version, file } = source;
  const out = emitter.sections[Section.DebugStringSource];
  let start = emitter.begin(out, language);
  out.push(version);
  if (file) out.pushId(emitter.use(file));
  const bytes = source.bytes ?? (source.text === undefined ? undefined : encodeString(source.text));
  if (!file || !bytes) return emitter.end(out, start, Op.Source);

  for (let from = 0; ;) {
    let to = Math.min(from + MAX_TEXT_BYTES, bytes.length);
    // Cut between characters, so that each piece is text on its own.
    for (let back = 0; back < 3 && to < bytes.length && (bytes[to] & 0xc0) === 0x80; back++) to--;
    const count = ((to - from) >>> 2) + 1;
    const words = out.reserve(count);
    words[out.length + count - 1] = 0;
    new Uint8Array(words.buffer).set(bytes.subarray(from, to), 4 * out.length);
    out.length += count;
    emitter.end(out, start, from === 0 ? Op.Source : Op.SourceContinued);
    if (to === bytes.length) return;
    from = to;
    start = out.length;
    out.push(0);
  }
}
