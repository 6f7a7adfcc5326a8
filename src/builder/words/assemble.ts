// Debug information, linkage, and turning what was built into a module.
import { HeaderWord, toWords } from "../../binary/input.js";
import { writeString } from "../../binary/strings.js";
import { WordWriter } from "../../binary/writer.js";
import type { Module } from "../../module/module.js";
import { parse } from "../../module/parse.js";
import { endOf, firstWord } from "../../spec/first-word.js";
import { Capability, Decoration, LinkageType, MemoryModel, Op, type StorageClass } from "../../spec/generated/enums.js";
import { MAGIC } from "../../spec/generated/tables.js";
import { Section } from "../../spec/sections.js";
import { Accesses, type Site } from "./accesses.js";
import { Adopted } from "./adopt.js";
import { FlowBuilder } from "../control-flow.js";
import type { BuilderOptions } from "../instructions/emit.js";
import { fault, mismatch } from "../fault.js";
import { inVulkanModel } from "./memory-model.js";
import { stageNeeds } from "../requirements/stages.js";
import type { Declarations } from "../requirements/requirements.js";
import type { Type, Unchecked } from "../types.js";
import { Fn, Value, type Block, type Id, type Pointer, type Ref } from "../values.js";

export class CoreBuilder extends FlowBuilder {
  /** @internal */
  readonly adopted: Adopted | undefined;

  constructor(options: BuilderOptions = {}) {
    const from = options.from === undefined ? undefined : toWords(options.from);
    super({ ...options, from });
    this.adopted = from && new Adopted(this, from);
  }

  /** The first thing that was given this name; or by id, something of the module that the builder started from. */
  lookup(key: string | number): Ref | undefined {
    return typeof key === "string" ? this.named.get(key) : this.adopted?.refs.get(key);
  }

  string(text: string): Id {
    return this.instruction(Op.String, [text]) as Id;
  }

  /** Says where the instructions that follow in this block come from. */
  line(file: string | Id, line: number, column = 0): void {
    this.instruction(Op.Line, [typeof file === "string" ? this.string(file) : file, line, column]);
  }

  /** A function that another module exports. */
  importFunction<R extends Type, const P extends readonly Type[]>(name: string, result: R, parameters: P): Fn<R, P> {
    this.checkLinkage();
    const fn = this.link(this.declareFunction(name, result, parameters), name, LinkageType.Import);
    fn.state = "done";
    return fn;
  }

  /** A variable that another module exports. */
  importVariable<T extends Type>(name: string, storage: StorageClass, type: T): Pointer<T> {
    this.checkLinkage();
    return this.link(this.name(this.variable(storage, type), name), name, LinkageType.Import);
  }

  /** Lets other modules import a function or a global variable. */
  export<T extends Fn<Unchecked, Unchecked> | Pointer>(target: T, name = (target as Fn).name): T {
    if (!(target instanceof Fn) && !(target instanceof Value && this.own(target).scope === this.globalScope))
      throw mismatch("an export", "a function or a global variable", target);
    return this.link(target, name, LinkageType.Export);
  }

  /** The module's words. The builder can go on, and be assembled again. */
  assemble(): Uint32Array {
    for (const fn of this.functions) {
      if (fn.state === "structured" || fn.state === "broken")
        throw fault("open-function", `${fn.described} is not finished`);
      if (fn.state === "declared" && fn.blocks.length === 0 && !this.adopted?.refs.has(fn.id))
        throw fault("open-function", `${fn.described} was declared, but has no body and is not imported`);
      this.checkBlocks(fn);
    }
    for (const id of this.pending) throw fault("undefined-id", `%${id} was reserved or referred to, but never defined`);
    return this.words();
  }

  module(): Module {
    return parse(this.assemble());
  }

  /** The words of the module so far, with its header. */
  get wordCount(): number {
    return this.words().length;
  }

  /** The instructions of the module so far. */
  get instructionCount(): number {
    const words = this.words();
    let count = 0;
    for (let at: number = HeaderWord.Length; at < words.length; at = endOf(words, at)) count++;
    return count;
  }

  get functionCount(): number {
    return this.functions.length;
  }

  /** Writes the entry points, for one assembly only. */
  protected late(): void {
    // A module that was built at the raw level has written its own.
  }

  private checkLinkage(): void {
    this.requirements.capability(Capability.Linkage, "An import");
  }

  private link<T extends Ref>(target: T, name: string, linkage: LinkageType): T {
    this.instruction(Op.Decorate, [target, Decoration.LinkageAttributes, name, linkage]);
    return target;
  }

  private words(): Uint32Array {
    this.arena.flush();
    const undo = this.sections[Section.EntryPoints].mark();
    try {
      this.late();
      this.arena.flush();
      return this.settled();
    } finally {
      this.arena.flush();
      undo();
    }
  }

  /** The words, with all that depends on which code touches which variable. */
  private settled(): Uint32Array {
    const { requirements, adopted } = this;
    const declarations = requirements.resolve();
    const isVulkan = (this.models?.[1] ?? declarations.memory) === MemoryModel.Vulkan;
    if (declarations.memory === MemoryModel.Vulkan && !isVulkan && !adopted?.hasVulkanModel)
      throw fault("memory-model", "the module needs the Vulkan memory model, but another was chosen");
    const { words, adoptedWords } = this.concatenate(declarations);
    const hasPrimitiveStages = requirements.has(Capability.Geometry) || requirements.has(Capability.Tessellation);
    if (!isVulkan && !hasPrimitiveStages) return words;

    const accesses = new Accesses(words);
    const isAdopted = ({ at }: Site): boolean => adoptedWords?.[at] === 1;
    const fresh = accesses.sites.filter((it) => !isAdopted(it));
    const needed = stageNeeds(accesses, fresh, this.env.api === "vulkan");
    if (needed.some((it) => !requirements.has(it))) {
      for (const it of needed) requirements.capability(it, "An access in a geometry or tessellation stage");
      return this.settled();
    }
    return isVulkan ? inVulkanModel(words, accesses, (it) => isAdopted(it) && adopted?.hasVulkanModel === true) : words;
  }

  /** `adoptedWords` is 1 for each word of code from the module that is carried on. */
  private concatenate({ capabilities, extensions, addressing, memory }: Declarations): {
    words: Uint32Array;
    adoptedWords: Uint8Array | undefined;
  } {
    const names = new WordWriter(16);
    for (const name of extensions) {
      const at = names.length;
      names.push(0);
      writeString(names, name);
      names.words[at] = firstWord(Op.Extension, names.length - at);
    }
    const { adopted, spareTypes } = this;
    const sections = this.sections.map((section, index: Section) => {
      if (index === Section.DebugNames || index === Section.TypesGlobalValues) return spareTypes.removeFrom(section);
      return adopted && index === Section.EntryPoints ? adopted.withInterfaces(section) : section;
    });

    let length = HeaderWord.Length + 2 * capabilities.length + names.length + 3 + (adopted?.trailing.length ?? 0);
    for (const section of sections) length += section.length;
    for (const { head, variables, blocks } of this.functions) {
      length += head.length + (blocks.length > 0 ? variables.length : 0) + 1;
      for (const { code, trailing } of blocks) length += 2 + code.length + (trailing?.length ?? 0);
    }
    const writer = new WordWriter(length);
    for (const word of [MAGIC, this.requirements.version, 0, this.bound, 0]) writer.push(word);
    for (const capability of capabilities)
      for (const word of [firstWord(Op.Capability, 2), capability]) writer.push(word);
    sections.forEach((section, index: Section) => {
      if (index === Section.Extensions) writer.append(names.words, 0, names.length);
      if (index === Section.MemoryModel)
        for (const word of [firstWord(Op.MemoryModel, 3), ...(this.models ?? [addressing, memory])]) writer.push(word);
      section.writeTo(writer);
    });
    const adoptedWords = adopted && new Uint8Array(length);
    const atCode = (block: Block): void => adoptedWords && adopted.flagOwn(block, adoptedWords, writer.length);
    for (const fn of this.functions) if (fn.blocks.length === 0) writeFunction(writer, fn, atCode);
    for (const fn of this.functions) if (fn.blocks.length > 0) writeFunction(writer, fn, atCode);
    adopted?.trailing.writeTo(writer);
    return { words: writer.words, adoptedWords };
  }
}

function writeFunction(writer: WordWriter, { head, variables, blocks }: Fn, atCode: (block: Block) => void): void {
  head.writeTo(writer);
  for (const block of blocks) {
    writer.push(firstWord(Op.Label, 2));
    writer.push(block.id);
    if (block === blocks[0]) variables.writeTo(writer);
    atCode(block);
    block.code.writeTo(writer);
    block.trailing?.writeTo(writer);
  }
  writer.push(firstWord(Op.FunctionEnd, 1));
}
