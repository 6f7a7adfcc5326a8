// Removes debug information from words, without reading them into a module.
import { IdTable } from "../binary/id-table.js";
import { HeaderWord, toWords, type Input } from "../binary/input.js";
import { readString } from "../binary/strings.js";
import { Walker } from "../binary/walker.js";
import { WordWriter } from "../binary/writer.js";
import { isAnnotation, isDebug, isExtInst } from "../spec/classes.js";
import { NON_SEMANTIC_EXTENSIONS, type ExtSet } from "../spec/ext-sets.js";
import { endOf, firstWord, opcodeOf } from "../spec/first-word.js";
import { Op } from "../spec/generated/enums.js";
import { OperandKind } from "../spec/generated/kinds.js";
import { isIdKind } from "../spec/table.js";

export interface StripOptions {
  /** Keeps `OpName` and `OpMemberName`, which reflection reads. Default: false. */
  keepNames?: boolean;
  /** Also removes the instructions of every `NonSemantic.*` set, such as `DebugPrintf`. Default: false. */
  nonSemantic?: boolean;
}

/** What is known of an id. Each overrides those before it. */
enum Fate {
  Unseen,
  /** A string or constant that goes unless something that stays uses it. */
  Spare,
  Used,
  Removed,
}

let stripper: Stripper | undefined;

/**
 * Removes names, sources, lines and the DebugInfo sets, with the strings and constants that only those use. Ids and all
 * other instructions stay as they are, `DebugPrintf` too.
 * @example
 * const words = assemble('OpCapability Shader OpMemoryModel Logical GLSL450 OpName %1 "flag" %1 = OpTypeBool');
 * assert.doesNotMatch(disassemble(strip(words)), /flag/);
 */
export function strip(input: Input, options: StripOptions = {}): Uint32Array {
  return (stripper ??= new Stripper()).run(toWords(input), options);
}

class Stripper {
  private readonly walker = new Walker();
  private readonly fates = new IdTable();
  private keepsNames = false;
  private keepsNonSemantic = false;

  run(words: Uint32Array, { keepNames = false, nonSemantic = false }: StripOptions): Uint32Array {
    const { walker, fates } = this;
    const removes = (set: ExtSet): boolean => set.isDebug || (nonSemantic && set.isNonSemantic);
    try {
      walker.start(words);
      fates.reset(words[HeaderWord.Bound], words.length);
      let hasSpares = false;
      for (let at: number = HeaderWord.Length, end; at < words.length; at = end) {
        end = walker.step(at);
        if (opcodeOf(words[at]) !== Op.String) continue;
        fates.set(words[at + 1], Fate.Spare);
        hasSpares = true;
      }
      this.keepsNames = keepNames;
      this.keepsNonSemantic = false;
      let removesSets = false;
      for (const [id, set] of walker.sets) {
        if (removes(set)) fates.set(id, Fate.Removed);
        else this.keepsNonSemantic ||= set.isNonSemantic;
        removesSets ||= removes(set);
      }
      if (removesSets) this.removeExtInsts();
      if (hasSpares || removesSets) this.markUses();
      return this.write();
    } finally {
      walker.release();
    }
  }

  /** The instructions of the removed sets go, and then any other extended instruction that uses one of them. */
  private removeExtInsts(): void {
    const { words, kinds, definitions } = this.walker;
    const { fates } = this;
    const users = new Map<number, number[]>();
    const removed: number[] = [];
    const remove = (at: number): void => {
      if (fates.get(words[at + 2]) === Fate.Removed) return;
      fates.set(words[at + 2], Fate.Removed);
      if (this.keepsNonSemantic) removed.push(words[at + 2]);
      for (let w = at + 5; w < endOf(words, at); w++) {
        const definition = isIdKind(kinds[w]) ? definitions.get(words[w]) : 0;
        const opcode = opcodeOf(words[definition]);
        if (opcode >= Op.ConstantTrue && opcode <= Op.Constant) fates.set(words[w], Fate.Spare);
      }
    };
    for (let at: number = HeaderWord.Length; at < words.length; at = endOf(words, at)) {
      if (!isExtInst(opcodeOf(words[at]))) continue;
      if (fates.get(words[at + 3]) === Fate.Removed) remove(at);
      else if (this.walker.sets.get(words[at + 3])?.isNonSemantic) {
        for (const id of words.subarray(at + 5, endOf(words, at))) {
          if (!users.get(id)?.push(at)) users.set(id, [at]);
        }
      }
    }
    for (const id of removed) users.get(id)?.forEach(remove);
  }

  private markUses(): void {
    const { words, kinds } = this.walker;
    const { fates } = this;
    for (let at: number = HeaderWord.Length, end; at < words.length; at = end) {
      end = endOf(words, at);
      const opcode = opcodeOf(words[at]);
      if (isDebug(opcode) || (isExtInst(opcode) && this.isGone(words[at + 2]))) continue;
      for (let w = at + 1; w < end; w++) {
        const kind: OperandKind = kinds[w];
        // A word that the grammar does not explain might be an id.
        const mayUse = kind === OperandKind.Unknown || (kind !== OperandKind.IdResult && isIdKind(kind));
        if (mayUse && fates.get(words[w]) === Fate.Spare) fates.set(words[w], Fate.Used);
      }
    }
  }

  private isGone(id: number): boolean {
    const fate: Fate = this.fates.get(id);
    return fate === Fate.Spare || fate === Fate.Removed;
  }

  private drops(words: Uint32Array, at: number): boolean {
    const opcode = opcodeOf(words[at]);
    switch (opcode) {
      case Op.Name:
      case Op.MemberName:
        return !this.keepsNames || this.isGone(words[at + 1]);
      case Op.String:
      case Op.ExtInstImport:
        return this.isGone(words[at + 1]);
      case Op.ConstantTrue:
      case Op.ConstantFalse:
      case Op.Constant:
      case Op.ExtInst:
      case Op.ExtInstWithForwardRefsKHR:
        return this.isGone(words[at + 2]);
      case Op.Extension:
        return !this.keepsNonSemantic && NON_SEMANTIC_EXTENSIONS.includes(readString(words, at + 1));
      default:
        return isDebug(opcode) || (isAnnotation(opcode) && this.isGone(words[at + 1]));
    }
  }

  private write(): Uint32Array {
    const { words } = this.walker;
    const writer = new WordWriter(words.length <= ROOM_WORDS ? (room ??= new Uint32Array(ROOM_WORDS)) : words.length);
    let start = 0;
    for (let at: number = HeaderWord.Length, end; at < words.length; at = end) {
      end = endOf(words, at);
      const isGroup = opcodeOf(words[at]) === Op.GroupDecorate;
      if (!isGroup && !this.drops(words, at)) continue;
      writer.append(words, start, at);
      start = end;
      if (!isGroup) continue;
      const operands = words.subarray(at + 1, end).filter((id) => !this.isGone(id));
      writer.push(firstWord(Op.GroupDecorate, operands.length + 1));
      writer.append(operands);
    }
    writer.append(words, start);
    return writer.finish();
  }
}

/** Serves every small module, which then costs one allocation. */
let room: Uint32Array | undefined;
const ROOM_WORDS = 1 << 14;
