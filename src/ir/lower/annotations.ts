// Collects names and decorations by id, for the definitions that come later.
import { listFor } from "../../binary/get-or-insert.js";
import { readString } from "../../binary/strings.js";
import { MAX_GROUP_DECORATIONS, MAX_INSTRUCTION_WORDS } from "../../limits.js";
import { endOf, opcodeOf } from "../../spec/first-word.js";
import { Op } from "../../spec/generated/enums.js";
import { OperandKind } from "../../spec/generated/kinds.js";
import { Attribute, NO_MEMBER } from "../attributes.js";
import { EMPTY } from "../nodes.js";
import type { Reader } from "./reader.js";
import { sharedAttribute } from "./shared-lists.js";

/** The specification's limit on the members of a struct is far below this. */
const MAX_MEMBERS = 16 * MAX_INSTRUCTION_WORDS;

const ON_MEMBER: Partial<Record<Op, Op>> = {
  [Op.Decorate]: Op.MemberDecorate,
  [Op.DecorateString]: Op.MemberDecorateString,
  [Op.DecorateId]: Op.MemberDecorateIdEXT,
};

export class Annotations {
  readonly memberNames = new Map<number, (string | undefined)[]>();
  /** The offsets of the instructions that apply groups. */
  private readonly groupUses: number[] = [];
  /** By id: where its name starts among the words, or 0. */
  private readonly names: Int32Array;
  /** By id: its place in `lists`, or 0. */
  private readonly places: Int32Array;
  /** A list of one may be shared; a longer one is its id's own. */
  private readonly lists: (readonly Attribute[] | undefined)[] = [undefined];

  constructor(private readonly reader: Reader) {
    this.names = reader.scratch.table(reader.bound);
    this.places = reader.scratch.table(reader.bound);
  }

  nameOf(id: number): string | undefined {
    return id < this.reader.bound && this.names[id] !== 0 ? readString(this.reader.words, this.names[id]) : undefined;
  }

  attributesOf(id: number): readonly Attribute[] | undefined {
    const place = id < this.reader.bound ? this.places[id] : 0;
    return place === 0 ? undefined : this.lists[place];
  }

  read(op: Op, at: number, end: number): void {
    const { reader } = this;
    const { words } = reader;
    const id = reader.id(words[at + 1]);
    if (reader.walker.definitions.get(id) === 0)
      throw reader.error("ir/undefined", `is on ${reader.spell(id)}, which nothing defines`);
    switch (op) {
      case Op.Name:
        this.names[id] ||= at + 2;
        return;
      case Op.MemberName: {
        if (words[at + 2] >= MAX_MEMBERS)
          throw reader.error("ir/member", `names member ${words[at + 2]}, which no struct has`);
        const names = listFor(this.memberNames, id);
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
        const member = isOnMember ? words[at + 2] : NO_MEMBER;
        if (end === first || (end === first + 1 && reader.kinds[first] > OperandKind.IdMemorySemantics))
          return this.add(id, sharedAttribute(op, member, words, first - 1, end));
        const args = reader.args(first, end);
        const literals = reader.literals(first, end - first - args.length);
        this.add(id, [new Attribute(op, member, words[first - 1], literals, args.length === 0 ? EMPTY : args)]);
      }
    }
  }

  /** Gives the targets of groups their decorations. */
  expandGroups(): void {
    const { reader } = this;
    const { words } = reader;
    if (this.groupUses.length === 0) return;
    const targets = new Set<number>();
    const resumeAt = reader.at;
    let count = 0;
    for (const at of this.groupUses.splice(0)) {
      reader.at = at;
      const shared = this.attributesOf(words[at + 1])?.slice() ?? [];
      const isOnMember = opcodeOf(words[at]) === Op.GroupMemberDecorate;
      for (let w = at + 2; w < endOf(words, at); w += isOnMember ? 2 : 1) {
        if ((count += shared.length) > MAX_GROUP_DECORATIONS)
          throw reader.error("ir/limit", `expands to over ${MAX_GROUP_DECORATIONS} decorations`);
        for (const it of shared) {
          const id = reader.id(words[w]);
          const isParameter = opcodeOf(words[reader.walker.definitions.get(id)]) === Op.FunctionParameter;
          // Kernels use groups to give parameters decorations that are not valid on them directly, so those stay groups.
          const onWhole = isParameter && it.op === Op.Decorate ? Op.GroupDecorate : it.op;
          const op = isOnMember ? (ON_MEMBER[it.op] ?? it.op) : onWhole;
          this.add(id, [new Attribute(op, isOnMember ? words[w + 1] : it.member, it.kind, it.literals, it.args)]);
          targets.add(id);
        }
      }
    }
    reader.at = resumeAt;
    // Through groups a decoration may come twice, which it may not when written out.
    const keyOf = (it: Attribute): string =>
      [it.member, it.kind, ...it.literals, ...it.args.map(({ index }) => index)].join();
    for (const id of targets)
      this.lists[this.places[id]] = [...new Map(this.attributesOf(id)!.map((it) => [keyOf(it), it])).values()];
  }

  private add(id: number, one: readonly Attribute[]): void {
    const list = this.attributesOf(id);
    if (list === undefined) this.places[id] = this.lists.push(one) - 1;
    else if (list.length === 1) this.lists[this.places[id]] = [list[0], one[0]];
    else (list as Attribute[]).push(one[0]);
  }
}
