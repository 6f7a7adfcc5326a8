// A new struct, built from members at given offsets.
import { alignUp } from "../../../analysis/layout.js";
import type { Node } from "../../../ir/nodes.js";
import { Op } from "../../../spec/generated/enums.js";
import type { Translation } from "../../translation.js";
import { footprint, sizeAttribute, Space, type Footprint } from "./natural-layout.js";
import type { Stored, Substitute } from "./stored.js";

/** A substitute with a layout. */
export interface Piece extends Substitute {
  readonly footprint: Footprint;
}

interface Member {
  readonly type: Node;
  readonly name: string | undefined;
  readonly offset: number;
  readonly footprint: Footprint;
}

export class StructDraft {
  private readonly members: Member[] = [];

  constructor(private readonly translation: Translation) {}

  get length(): number {
    return this.members.length;
  }

  /** Members must come in the order of their offsets. */
  add({ type, stored, footprint }: Piece, offset: number, name: string | undefined): Stored {
    if (this.length === 0 && offset > 0) this.pad(offset);
    return { kind: "member", index: this.members.push({ type, name, offset, footprint }) - 1, inner: stored };
  }

  /** The struct, grown to `stride` if it is smaller. */
  finish(stored: Stored, name: string | undefined, stride: number): Piece {
    const { members, translation } = this;
    if (members.length === 0) this.pad(4);
    const last = members[members.length - 1];
    const alignment = members.reduce((most, it) => Math.max(most, it.footprint.alignment), 1);
    const size = Math.max(alignUp(last.offset + last.footprint.size, alignment), stride);
    const attributes = members.map(({ offset, footprint }, i) => {
      const next = members.at(i + 1);
      return sizeAttribute(offset, footprint.size, next?.offset ?? size, next?.footprint.alignment ?? alignment);
    });
    const type = translation.program.global(
      Op.TypeStruct,
      null,
      members.map((it) => it.type),
    );
    type.name = name;
    type.memberNames = members.map((it) => it.name);
    translation.memberAttributes.set(type, attributes);
    return { type, stored, footprint: footprint(size, alignment, Space.Any, last.footprint.isUnsized) };
  }

  /** WGSL's first member is at offset 0, so one that is never accessed stands there. */
  private pad(bytes: number): void {
    const { program } = this.translation;
    // Only a half can lie at an offset below 4.
    const [type, size] = bytes < 4 ? [program.floatType(16), 2] : [program.intType(), 4];
    this.members.push({ type, name: "padding", offset: 0, footprint: footprint(size, size) });
  }
}
