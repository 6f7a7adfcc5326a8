// Collects names and decorations by id, for the definitions that come later.
import { readString } from "../../binary/strings.js";
import { Op } from "../../spec/generated/enums.js";
import { Attribute, NO_MEMBER } from "../attributes.js";
import { EMPTY } from "../nodes.js";
import type { Reader } from "./reader.js";

/** Groups multiply: each target gets every decoration of the group. */
const MAX_EXPANDED = 1 << 24;

/** The specification's limit on the members of a struct is far below this. */
const MAX_MEMBERS = 1 << 20;

const ON_MEMBER: Partial<Record<Op, Op>> = {
  [Op.Decorate]: Op.MemberDecorate,
  [Op.DecorateString]: Op.MemberDecorateString,
  [Op.DecorateId]: Op.MemberDecorateIdEXT,
};

export class Annotations {
  readonly memberNames = new Map<number, (string | undefined)[]>();
  private readonly reader: Reader;
  private readonly groupUses: number[] = [];

  constructor(reader: Reader) {
    this.reader = reader;
  }

  read(op: Op, at: number, end: number): void {
    const { reader } = this;
    const { words } = reader;
    const id = reader.id(words[at + 1]);
    if (reader.walker.definitions.get(id) === 0)
      throw reader.error("ir/undefined", `is on %${id}, which nothing defines`);
    switch (op) {
      case Op.Name:
        reader.names[id] ??= readString(words, at + 2);
        return;
      case Op.MemberName: {
        if (words[at + 2] >= MAX_MEMBERS)
          throw reader.error("ir/member", `names member ${words[at + 2]}, which no struct has`);
        const names = this.memberNames.get(id) ?? this.memberNames.set(id, []).get(id)!;
        names[words[at + 2]] ??= readString(words, at + 3);
        return;
      }
      case Op.DecorationGroup:
        return;
      case Op.GroupDecorate:
      case Op.GroupMemberDecorate:
        this.groupUses.push(at);
        return;
      default: {
        const isOnMember = op !== Op.Decorate && op !== Op.DecorateId && op !== Op.DecorateString;
        const first = at + (isOnMember ? 4 : 3);
        const args = reader.args(first, end);
        const literals = reader.literals(first, end - first - args.length);
        this.add(
          id,
          new Attribute(
            op,
            isOnMember ? words[at + 2] : NO_MEMBER,
            words[first - 1],
            literals,
            args.length > 0 ? args : EMPTY,
          ),
        );
      }
    }
  }

  /** Gives the targets of groups their decorations. */
  expandGroups(): void {
    const { reader } = this;
    const { words } = reader;
    if (this.groupUses.length === 0) return;
    const targets = new Set<number>();
    let count = 0;
    for (const at of this.groupUses.splice(0)) {
      reader.at = at;
      const shared = reader.attributes[words[at + 1]]?.slice() ?? [];
      const isOnMember = (words[at] & 0xffff) === Op.GroupMemberDecorate;
      for (let w = at + 2; w < at + (words[at] >>> 16); w += isOnMember ? 2 : 1) {
        if ((count += shared.length) > MAX_EXPANDED)
          throw reader.error("ir/limit", `expands to over ${MAX_EXPANDED} decorations`);
        for (const it of shared) {
          const id = reader.id(words[w]);
          const isParameter = (words[reader.walker.definitions.get(id)] & 0xffff) === Op.FunctionParameter;
          // Kernels give parameters decorations through groups that are not valid on them directly.
          const op = isOnMember
            ? (ON_MEMBER[it.op] ?? it.op)
            : isParameter && it.op === Op.Decorate
              ? Op.GroupDecorate
              : it.op;
          this.add(id, new Attribute(op, isOnMember ? words[w + 1] : it.member, it.kind, it.literals, it.args));
          targets.add(id);
        }
      }
    }
    // Through groups a decoration may come twice, which it may not when written out.
    const keyOf = (it: Attribute): string =>
      [it.member, it.kind, ...it.literals, ...it.args.map(({ index }) => index)].join();
    for (const id of targets)
      reader.attributes[id] = [...new Map(reader.attributes[id]!.map((it) => [keyOf(it), it])).values()];
  }

  private add(id: number, attribute: Attribute): void {
    const list = this.reader.attributes[id];
    if (list === undefined) this.reader.attributes[id] = [attribute];
    else list.push(attribute);
  }
}
