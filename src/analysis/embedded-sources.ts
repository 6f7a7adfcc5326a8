// The source text that a module carries, and the line of it that each instruction comes from.
import { decodeString, stringBytes, stringEnd } from "../binary/strings.js";
import { isTerminator } from "../spec/classes.js";
import { findExtSet } from "../spec/ext-sets.js";
import { endOf, opcodeOf } from "../spec/first-word.js";
import { Op, ShaderDebugInfo } from "../spec/generated/enums.js";
import { numberLines, type Numbering } from "./line-directives.js";

export interface SourceFile extends Numbering {
  name: string;
  text: string;
}

export interface Sources {
  files: SourceFile[];
  /** By number, every file that debug information or a `#line` names. */
  names: string[];
  /** For each instruction, its file and its line from 1, as `Numbering` has them. The line is 0 where the module does not say. */
  fileOf: Uint32Array;
  lineOf: Uint32Array;
}

/** What glslang puts before line 1 of the source, in versions of SPIR-V that have no `OpModuleProcessed`. */
const PREAMBLE = /^(?:\/\/ OpModuleProcessed .*\n)+#line 1\n/;

const bytesAt = (inst: Uint32Array, at: number): Uint8Array =>
  stringEnd(inst, at, inst.length) < 0 ? new Uint8Array() : stringBytes(inst, at);

/** A text may be cut in the middle of a character, so its pieces are joined before they are decoded. */
function joined(pieces: Uint8Array[]): string {
  const bytes = new Uint8Array(pieces.reduce((sum, piece) => sum + piece.length, 0));
  pieces.reduce((at, piece) => (bytes.set(piece, at), at + piece.length), 0);
  return decodeString(bytes).replace(PREAMBLE, "").replace(/\r\n?/g, "\n");
}

/** The module need not be valid. */
export function embeddedSources(words: Uint32Array, offsets: Uint32Array): Sources {
  const strings = new Map<number, Uint8Array>();
  const constants = new Map<number, number>();
  const debugSets = new Set<number>();
  // Pieces are a set, so that a module cannot make a huge text by repeating one string.
  const files: { name: string; pieces: Set<Uint8Array> }[] = [];
  const withText = new Set<number>();
  /** The id of a file's name, by that of its `DebugSource`. */
  const nameIds = new Map<number, number>();
  const numbers = new Map<string, number>();
  const fileNamed = (name: string): number => numbers.get(name) ?? numbers.set(name, numbers.size).size - 1;
  const names = new Map<number, string>();
  const nameOf = (id: number): string =>
    names.get(id) ?? names.set(id, decodeString(strings.get(id) ?? new Uint8Array())).get(id)!;
  const fileOf = new Uint32Array(offsets.length);
  const lineOf = new Uint32Array(offsets.length);
  let continued: Set<Uint8Array> | undefined;
  let [file, line] = [0, 0];

  const addFile = (nameId: number, text: Uint8Array | undefined): void => {
    continued = undefined;
    if (!text?.length || withText.has(nameId)) return;
    withText.add(nameId);
    files.push({ name: nameOf(nameId), pieces: (continued = new Set([text])) });
  };
  const moveTo = (fileId: number, number = 0): void => {
    file = fileNamed(nameOf(nameIds.get(fileId) ?? fileId));
    line = number;
  };
  const debugInstruction = (inst: Uint32Array): void => {
    const number: ShaderDebugInfo = inst[4];
    if (number === ShaderDebugInfo.DebugLine) moveTo(inst[5], constants.get(inst[6]));
    else if (number === ShaderDebugInfo.DebugNoLine) line = 0;
    else if (number === ShaderDebugInfo.DebugSourceContinued) continued?.add(strings.get(inst[5]) ?? new Uint8Array());
    else if (number === ShaderDebugInfo.DebugSource) {
      addFile(inst[5], strings.get(inst[6]));
      nameIds.set(inst[2], inst[5]);
    }
  };

  offsets.forEach((at, index) => {
    const op: Op = opcodeOf(words[at]);
    const inst = (): Uint32Array => words.subarray(at, endOf(words, at));
    if (op === Op.String) strings.set(words[at + 1], bytesAt(inst(), 2));
    else if (op === Op.Constant) constants.set(words[at + 2], words[at + 3]);
    else if (op === Op.Source) addFile(words[at + 3], bytesAt(inst(), 4));
    else if (op === Op.SourceContinued) continued?.add(bytesAt(inst(), 1));
    else if (op === Op.Line) moveTo(words[at + 1], words[at + 2]);
    else if (op === Op.NoLine) line = 0;
    else if (op === Op.ExtInst && debugSets.has(words[at + 3])) debugInstruction(inst());
    else if (op === Op.ExtInstImport && findExtSet(decodeString(bytesAt(inst(), 2))).isDebug)
      debugSets.add(words[at + 1]);
    fileOf[index] = file;
    lineOf[index] = line;
    if (isTerminator(op)) line = 0;
  });
  const sourceFile = ({ name, pieces }: (typeof files)[number]): SourceFile => {
    const text = joined([...pieces]);
    return { name: name || "source", text, ...numberLines(text, name, fileNamed) };
  };
  return { files: files.map(sourceFile), names: [...numbers.keys()], fileOf, lineOf };
}
