// The source text that a module carries, and the line of it that each instruction comes from.
import { decodeString, stringBytes, stringEnd } from "../binary/strings.js";
import { isTerminator } from "../spec/classes.js";
import { findExtSet } from "../spec/ext-sets.js";
import { endOf, opcodeOf } from "../spec/first-word.js";
import { Op, ShaderDebugInfo } from "../spec/generated/enums.js";

export interface SourceFile {
  name: string;
  text: string;
}

export interface Sources {
  files: SourceFile[];
  /** For each instruction, an index into `files` and a line from 1. The line is 0 where the module does not say. */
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
  return decodeString(bytes).replace(PREAMBLE, "");
}

/** The module need not be valid. */
export function embeddedSources(words: Uint32Array, offsets: Uint32Array): Sources {
  const strings = new Map<number, Uint8Array>();
  const constants = new Map<number, number>();
  const debugSets = new Set<number>();
  // Pieces are a set, so that a module cannot make a huge text by repeating one string.
  const files: { name: string; pieces: Set<Uint8Array> }[] = [];
  /** By the id of a file's name, and by that of its `DebugSource`. */
  const fileIndex = new Map<number, number>();
  const fileOf = new Uint32Array(offsets.length);
  const lineOf = new Uint32Array(offsets.length);
  let continued: Set<Uint8Array> | undefined;
  let [file, line] = [0, 0];

  const addFile = (nameId: number, text: Uint8Array | undefined): void => {
    continued = undefined;
    if (!text?.length || fileIndex.has(nameId)) return;
    const name = decodeString(strings.get(nameId) ?? new Uint8Array()) || "source";
    fileIndex.set(nameId, files.push({ name, pieces: (continued = new Set([text])) }) - 1);
  };
  const moveTo = (fileId: number, number = 0): void => {
    file = fileIndex.get(fileId) ?? 0;
    line = fileIndex.has(fileId) ? number : 0;
  };
  const debugInstruction = (inst: Uint32Array): void => {
    const number: ShaderDebugInfo = inst[4];
    if (number === ShaderDebugInfo.DebugLine) moveTo(inst[5], constants.get(inst[6]));
    else if (number === ShaderDebugInfo.DebugNoLine) line = 0;
    else if (number === ShaderDebugInfo.DebugSourceContinued) continued?.add(strings.get(inst[5]) ?? new Uint8Array());
    else if (number === ShaderDebugInfo.DebugSource) {
      addFile(inst[5], strings.get(inst[6]));
      const index = fileIndex.get(inst[5]);
      if (index !== undefined) fileIndex.set(inst[2], index);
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
  return { files: files.map(({ name, pieces }) => ({ name, text: joined([...pieces]) })), fileOf, lineOf };
}
