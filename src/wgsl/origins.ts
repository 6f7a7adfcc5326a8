// Leads from a node back to its module, its instruction and its source line.
// The modules' words are counted as if they lay one after another, so a node's `wordOffset` says all, even in a copy.
import type { Node } from "../ir/nodes.js";
import { locationOf } from "../ir/source-location.js";
import { opcodeOf } from "../spec/first-word.js";
import { OperandKind } from "../spec/generated/kinds.js";
import { opName } from "../spec/names.js";
import { opcodeTable } from "../spec/table.js";

/** An instruction of the input. */
export interface Origin {
  /** The place of its module among the inputs. */
  module: number;
  /** Where it starts in that module, in words. */
  wordOffset: number;
  /** Its opcode's name, such as `"OpLoad"`. */
  instruction: string;
  /** Its result id, if it has one. */
  id?: number;
  /** The file that its debug information names, if it has any. */
  file?: string;
  /** Its line in that file. */
  line?: number;
  /** Its column there. Many compilers give 0. */
  column?: number;
}

export class Origins {
  /** Where each module's words start in the count. */
  readonly starts: number[] = [];

  constructor(readonly modules: readonly Uint32Array[]) {
    let start = 0;
    for (const { length } of modules) {
      this.starts.push(start);
      start += length;
    }
  }

  moduleAt(offset: number): number {
    const { starts } = this;
    let [low, high] = [0, starts.length - 1];
    while (low < high) {
      const middle = (low + high + 1) >> 1;
      if (starts[middle] <= offset) low = middle;
      else high = middle - 1;
    }
    return low;
  }

  /** Nothing for a node that a pass made up. */
  of(node: Node | null): Origin | undefined {
    if (node === null || node.wordOffset === 0) return undefined;
    const module = this.moduleAt(node.wordOffset);
    const wordOffset = node.wordOffset - this.starts[module];
    const words = this.modules[module];
    const op = opcodeOf(words[wordOffset]);
    const origin: Origin = { module, wordOffset, instruction: opName(op) };
    const table = opcodeTable();
    const place = table.layouts[table.indexOf(op)]?.indexOf(OperandKind.IdResult) ?? -1;
    if (place >= 0) origin.id = words[wordOffset + 1 + place];
    return Object.assign(origin, locationOf(node));
  }
}
