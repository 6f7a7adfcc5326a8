// A set of capabilities as an array of flags. Rules ask it a hundred times for a small module, and a `Set` hashes each time.
import type { Reusable } from "../../binary/scratch.js";
import type { Capability } from "../../spec/generated/enums.js";
import { OperandKind } from "../../spec/generated/kinds.js";
import { enumTable } from "../../spec/table.js";

export class CapabilitySet implements Reusable {
  private readonly flags = new Uint8Array(Math.max(...enumTable(OperandKind.Capability).values) + 1);

  /** A number past the grammar's last capability is dropped. No rule asks for one. */
  add(capability: Capability): void {
    this.flags[capability] = 1;
  }

  has(capability: Capability): boolean {
    return this.flags[capability] === 1;
  }

  release(): boolean {
    this.flags.fill(0);
    return true;
  }
}
