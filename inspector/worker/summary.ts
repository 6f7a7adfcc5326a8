// What a module is, and where its bytes go. It reads any run of whole instructions, valid or not.
import { HeaderWord, toWords } from "../../src/binary/input.js";
import { readString } from "../../src/binary/strings.js";
import { Walker } from "../../src/binary/walker.js";
import { versionNumber } from "../../src/spec/env.js";
import { endOf, opcodeOf } from "../../src/spec/first-word.js";
import { Decoration, Op } from "../../src/spec/generated/enums.js";
import { OperandKind } from "../../src/spec/generated/kinds.js";
import { enumName, generatorName, toolOf, toolVersionOf } from "../../src/spec/names.js";
import { Section, sectionOf } from "../../src/spec/sections.js";

/** Something with a name, which starts at word `at`. */
export interface Item {
  name: string;
  at: number;
}

export interface Share extends Item {
  bytes: number;
}

export interface Summary {
  version: string;
  generator: string;
  bound: number;
  instructions: number;
  memoryModel?: string;
  source?: string;
  entryPoints: (Item & { model: string; modes: string[] })[];
  capabilities: Item[];
  extensions: Item[];
  imports: Item[];
  sections: Share[];
  /** Largest first. */
  functions: Share[];
}

const TITLES: Partial<Record<Section, string>> = {
  [Section.EntryPoints]: "Entry points and modes",
  [Section.ExecutionModes]: "Entry points and modes",
  [Section.DebugStringSource]: "Source and strings",
  [Section.DebugModuleProcessed]: "Source and strings",
  [Section.DebugNames]: "Names",
  [Section.Annotations]: "Decorations",
  [Section.TypesGlobalValues]: "Types, constants, globals",
  [Section.Functions]: "Functions",
  [Section.Graphs]: "Graphs",
};
const PREAMBLE = "Header and capabilities";

function tally(words: Uint32Array, summary: Summary): void {
  const spell = (kind: OperandKind, at: number): string => enumName(kind, words[at]) ?? String(words[at]);
  const names = new Map<number, string>();
  const modes = new Map<number, string[]>();
  const sections = new Map<string, Share>([
    [PREAMBLE, { name: PREAMBLE, at: HeaderWord.Length, bytes: 4 * HeaderWord.Length }],
  ]);
  let section = Section.Capabilities;
  let inside: Share | undefined;

  for (let at = HeaderWord.Length, end; at < words.length; at = end) {
    const opcode: Op = opcodeOf(words[at]);
    end = endOf(words, at);
    summary.instructions++;
    switch (opcode) {
      case Op.Capability:
        summary.capabilities.push({ name: spell(OperandKind.Capability, at + 1), at });
        break;
      case Op.Extension:
        summary.extensions.push({ name: readString(words, at + 1), at });
        break;
      case Op.ExtInstImport:
        summary.imports.push({ name: readString(words, at + 2), at });
        break;
      case Op.MemoryModel:
        summary.memoryModel = `${spell(OperandKind.AddressingModel, at + 1)} ${spell(OperandKind.MemoryModel, at + 2)}`;
        break;
      case Op.Source:
        summary.source ??= `${spell(OperandKind.SourceLanguage, at + 1)} ${words[at + 2]}`;
        break;
      case Op.EntryPoint: {
        const id = words[at + 2];
        const name = readString(words, at + 3);
        names.set(id, name);
        if (!modes.has(id)) modes.set(id, []);
        summary.entryPoints.push({ name, at, model: spell(OperandKind.ExecutionModel, at + 1), modes: modes.get(id)! });
        break;
      }
      case Op.ExecutionMode:
      case Op.ExecutionModeId: {
        const operands = Array.from(words.subarray(at + 3, end), (it) => (opcode === Op.ExecutionMode ? it : `%${it}`));
        modes.get(words[at + 1])?.push([spell(OperandKind.ExecutionMode, at + 2), ...operands].join(" "));
        break;
      }
      case Op.Name:
        names.set(words[at + 1], readString(words, at + 2));
        break;
      case Op.Decorate:
        if (words[at + 2] === Decoration.LinkageAttributes) names.set(words[at + 1], readString(words, at + 3));
        break;
      case Op.Function:
        summary.functions.push((inside = { name: names.get(words[at + 2]) || `%${words[at + 2]}`, at, bytes: 0 }));
    }

    if (section < Section.Functions && sectionOf(opcode) !== Section.Any) section = sectionOf(opcode);
    else if (sectionOf(opcode) === Section.Graphs) section = Section.Graphs;
    const title = opcode === Op.Line || opcode === Op.NoLine ? "Line numbers" : (TITLES[section] ?? PREAMBLE);
    if (!sections.has(title)) sections.set(title, { name: title, at, bytes: 0 });
    sections.get(title)!.bytes += 4 * (end - at);
    if (inside) inside.bytes += 4 * (end - at);
    if (opcode === Op.FunctionEnd) inside = undefined;
  }
  summary.sections = [...sections.values()];
  summary.functions.sort((a, b) => b.bytes - a.bytes);
}

export function summarize(input: Uint32Array): Summary {
  // An edit can hold raw words, so the instructions are checked before they are trusted.
  const words = toWords(input);
  new Walker().start(words).walkAll();
  const [version, generator] = [words[HeaderWord.Version], words[HeaderWord.Generator]];
  const summary: Summary = {
    version: versionNumber(version),
    generator: `${generatorName(toolOf(generator)) ?? `Unregistered tool ${toolOf(generator)}`}, version ${toolVersionOf(generator)}`,
    bound: words[HeaderWord.Bound],
    instructions: 0,
    entryPoints: [],
    capabilities: [],
    extensions: [],
    imports: [],
    sections: [],
    functions: [],
  };
  tally(words, summary);
  return summary;
}
