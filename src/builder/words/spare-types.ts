// Vulkan lets only a block end in a runtime array. A buffer gets a copy of its struct, so the original has to go.
import { Op } from "../../spec/generated/enums.js";
import type { Method } from "../instructions/method.js";
import { Type } from "../types.js";
import type { Ref } from "../values.js";
import type { WordList } from "./word-list.js";

/** The types that are left out of the module for as long as only names and other such types refer to them. */
export class SpareTypes {
  private readonly ids = new Set<number>();

  add(type: Type): void {
    this.ids.add(type.id);
  }

  /** Takes note of an instruction that was written. `result` is left out if the caller chose its id. */
  note({ opcode }: Method, resultType: Type | undefined, args: readonly unknown[], result: Ref | undefined): void {
    if (opcode === Op.Name || opcode === Op.MemberName) return;
    if (resultType) this.keep(resultType);
    for (const arg of args) {
      if (!(arg instanceof Type) || !this.ids.has(arg.id)) continue;
      if (result instanceof Type && result.kind !== "other") this.add(result);
      else this.keep(arg);
    }
  }

  /** Makes sure that a type is written, and so all that it holds. */
  keep(type: Type): void {
    if (!this.ids.has(type.id)) return;
    const types = [type];
    for (const { id, element, members } of types) if (this.ids.delete(id)) types.push(element, ...members);
  }

  /** A list of declarations or of names, without those of these types. */
  removeFrom(list: WordList): WordList {
    return this.ids.size === 0 ? list : list.without(this.ids);
  }
}
