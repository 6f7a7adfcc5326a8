// Turns what was built into a module's words. The builder can go on afterwards.
import { HeaderWord } from "../../binary/input.js";
import { encodeString, stringWords } from "../../binary/strings.js";
import { WordWriter } from "../../binary/writer.js";
import { endOf } from "../../spec/first-word.js";
import { Capability, MemoryModel, Op } from "../../spec/generated/enums.js";
import { MAGIC } from "../../spec/generated/tables.js";
import { Section } from "../../spec/sections.js";
import type { Builder } from "../builder.js";
import { fault } from "../fault.js";
import { checkBlocks } from "../functions.js";
import { stageNeeds, type Declarations } from "../requirements/requirements.js";
import { writeEntryPoints } from "../shaders/entry-points.js";
import type { State } from "../state.js";
import type { Fn } from "../values.js";
import { Accesses, type Site } from "./accesses.js";
import { inVulkanModel } from "./memory-model.js";
import { WordList } from "./word-list.js";

export function assemble(b: Builder): Uint32Array {
  for (const fn of b.state.functions) {
    if (fn.state === "structured" || fn.state === "broken")
      throw fault("open-function", `${fn.described} is not finished`);
    if (fn.state === "declared" && fn.blocks.length === 0 && !b.state.adopted?.refs.has(fn.id))
      throw fault("open-function", `${fn.described} was declared, but has no body and is not imported`);
    checkBlocks(fn);
  }
  for (const id of b.state.pending)
    throw fault("undefined-id", `%${id} was reserved or referred to, but never defined`);
  return wordsSoFar(b);
}

export function instructionCount(words: Uint32Array): number {
  let count = 0;
  for (let at: number = HeaderWord.Length; at < words.length; at = endOf(words, at)) count++;
  return count;
}

/** The module as it stands, finished or not. */
export function wordsSoFar(b: Builder): Uint32Array {
  const { arena, sections, adopted } = b.state;
  const declared = sections[Section.EntryPoints];
  arena.flush();
  // An interface can grow with later code, so the entry points go into a list that serves this assembly alone.
  sections[Section.EntryPoints] = adopted?.withInterfaces(declared) ?? new WordList([...declared.spans]);
  try {
    writeEntryPoints(b);
    return settled(b.state);
  } finally {
    sections[Section.EntryPoints] = declared;
  }
}

/** The words, with all that depends on which code touches which variable. */
function settled(state: State): Uint32Array {
  const { requirements, adopted } = state;
  const declarations = requirements.resolve();
  const isVulkan = (state.models?.[1] ?? declarations.memory) === MemoryModel.Vulkan;
  if (declarations.memory === MemoryModel.Vulkan && !isVulkan && !adopted?.hasVulkanModel)
    throw fault("memory-model", "the module needs the Vulkan memory model, but another was chosen");
  const all = gather(state, declarations);
  const writer = new WordWriter(HeaderWord.Length + all.length);
  for (const word of [MAGIC, state.env.version, 0, state.bound, 0]) writer.push(word);
  for (const { words, start, end } of all.spans) writer.append(words, start, end);
  const { words } = writer;
  const hasPrimitiveStages = requirements.has(Capability.Geometry) || requirements.has(Capability.Tessellation);
  if (!isVulkan && !hasPrimitiveStages) return words;

  const accesses = new Accesses(words);
  const adoptedWords = adopted?.ownWordsIn(all);
  const isAdopted = ({ at }: Site): boolean => adoptedWords?.[at - HeaderWord.Length] === 1;
  const fresh = accesses.sites.filter((it) => !isAdopted(it));
  const needed = stageNeeds(accesses, fresh, state.env.api === "vulkan");
  if (needed.some((it) => !requirements.has(it))) {
    for (const it of needed) requirements.capability(it, "An access in a geometry or tessellation stage");
    return settled(state);
  }
  return isVulkan ? inVulkanModel(words, accesses, (it) => isAdopted(it) && adopted?.hasVulkanModel === true) : words;
}

/** All of the module's instructions, in order. */
function gather(state: State, { capabilities, extensions, addressing, memory }: Declarations): WordList {
  const { arena, spareTypes, functions } = state;
  const all = new WordList();
  const write = (opcode: Op, operands: readonly number[]): void => state.write(all, opcode, 0, 0, operands);
  for (const it of capabilities) write(Op.Capability, [it]);
  for (const it of extensions) write(Op.Extension, [...stringWords(encodeString(it))]);
  state.sections.forEach((list, section: Section) => {
    if (section === Section.MemoryModel) write(Op.MemoryModel, state.models ?? [addressing, memory]);
    const holdsSpares = section === Section.DebugNames || section === Section.TypesGlobalValues;
    arena.append(all, holdsSpares ? spareTypes.removeFrom(list) : list);
  });
  // Functions without a body have to come first.
  const hasBody = (fn: Fn): number => Math.sign(fn.blocks.length);
  for (const { head, variables, blocks } of functions.toSorted((x, y) => hasBody(x) - hasBody(y))) {
    arena.append(all, head);
    for (const block of blocks) {
      write(Op.Label, [block.id]);
      if (block === blocks[0]) arena.append(all, variables);
      arena.append(all, block.code);
      arena.append(all, block.trailing);
    }
    write(Op.FunctionEnd, []);
  }
  arena.append(all, state.adopted?.trailing);
  return all;
}
