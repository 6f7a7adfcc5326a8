// Seeded damage to binaries: from one slip of a compiler, through stacks of edits, to broken bytes.
import { Op, opcodes } from "../../src/index.js";
import { Walker } from "../../src/binary/walker.js";
import { OperandKind } from "../../src/spec/generated/kinds.js";
import { enumTable, isEnumKind, isIdKind, isUseKind } from "../../src/spec/table.js";
import { damage, EDGE_WORDS, instruction, randomSource, STRING_PARTS, stringOperand } from "./random-module.js";

const shapeOf = ({ operands }) => operands.map(({ kind, quantifier }) => kind + quantifier).join();
const byShape = new Map<string, number[]>();
const alike = new Map<number, number[]>();
for (const info of opcodes().all) {
  const group = byShape.get(shapeOf(info)) ?? [];
  if (!alike.has(info.value)) group.push(info.value);
  byShape.set(shapeOf(info), group);
  alike.set(info.value, group);
}

/** An instruction, and the operand kind that each of its words had when it was read. */
interface Inst {
  words: number[];
  kinds: number[];
}

const walker = new Walker();
const opOf = ({ words }: Inst) => words[0] & 0xffff;
const wordOf = ({ words, kinds }: Inst, kind: OperandKind) => words[kinds.indexOf(kind, 1)];
const idOf = (inst: Inst) => wordOf(inst, OperandKind.IdResult);
const copyOf = ({ words, kinds }: Inst): Inst => ({ words: [...words], kinds: [...kinds] });

/** A well-formed module as a list of instructions, with the ways to spoil it. */
class Draft {
  readonly header: number[];
  readonly list: Inst[] = [];

  constructor(
    module: Uint32Array,
    private readonly random: (below?: number) => number,
  ) {
    const { kinds } = walker.start(module).walkAll();
    this.header = [...module.subarray(0, 5)];
    for (let at = 5; at < module.length;) {
      const inst: Inst = { words: [], kinds: [] };
      for (const end = at + (module[at] >>> 16); at < end; at++) {
        inst.words.push(module[at]);
        inst.kinds.push(kinds[at]);
      }
      this.list.push(inst);
    }
  }

  words(): Uint32Array {
    const all = [...this.header];
    for (const { words } of this.list) all.push((words.length << 16) | (words[0] & 0xffff), ...words.slice(1));
    return new Uint32Array(all);
  }

  pick<T>(items: readonly T[]): T {
    return items[this.random(items.length)];
  }

  /** An operand or opcode changed, or an instruction deleted, copied or swapped with one nearby. */
  slip(): void {
    const { list, random } = this;
    const index = random(list.length);
    const near = Math.min(list.length - 1, Math.max(0, index + random(9) - 4));
    const inst = list[index];
    const { words } = inst;
    const kind = random(10);
    if (kind < 5 && words.length > 1) {
      const w = 1 + random(words.length - 1);
      const nudged = Math.max(0, words[w] + random(7) - 3);
      words[w] = this.pick(
        isIdKind(inst.kinds[w])
          ? [1 + random(this.header[3] - 1), nudged]
          : [random(16), nudged, words[w] ^ (1 << random(13))],
      );
    } else if (kind < 7) {
      const candidates = alike.get(opOf(inst)) ?? [Op.Nop];
      words[0] = this.pick(random(4) ? candidates.filter((it, i) => it < 410 || i === 0) : candidates);
    } else if (kind === 7) list.splice(index, 1);
    else if (kind === 8) list.splice(near, 0, copyOf(inst));
    else [list[index], list[near]] = [list[near], inst];
  }

  /** Uses another id that is like the present one, and mostly defined earlier. The module often stays valid. */
  similarId(): void {
    this.change(isUseKind, (id, user) => {
      const old = this.list.find((it) => idOf(it) === id);
      if (!old) return id;
      const type = wordOf(old, OperandKind.IdResultType);
      const earlier =
        this.random(4) && opOf(old) !== Op.Label ? this.list.slice(0, this.list.indexOf(user)) : this.list;
      const isLike = (it: Inst) => (type ? wordOf(it, OperandKind.IdResultType) === type : opOf(it) === opOf(old));
      return idOf(this.pick(earlier.filter(isLike)) ?? old) ?? id;
    });
  }

  anyId(): void {
    this.change(isIdKind, (id) => (this.random(8) ? (idOf(this.pick(this.list)) ?? id) : this.pick(EDGE_WORDS)));
  }

  /** Makes a type, constant or value depend on itself or on its users, or a function call itself. */
  cycle(): void {
    const userOf = (id) => this.pick(this.list.filter((it) => idOf(it) && idOf(it) !== id && it.words.includes(id, 1)));
    const call = this.pick(this.list.filter((it) => opOf(it) === Op.FunctionCall));
    const caller = this.list.findLast((it, i) => opOf(it) === Op.Function && i < this.list.indexOf(call));
    if (caller && this.random(4) === 0) return void (call.words[3] = idOf(caller));
    this.change(isUseKind, (id, inst) => {
      for (let steps = this.random(3); steps > 0; steps--) inst = userOf(idOf(inst)) ?? inst;
      return idOf(inst) ?? id;
    });
  }

  literal(): void {
    const isLiteral = (kind) => !isIdKind(kind) && !isEnumKind(kind) && kind !== OperandKind.Continued;
    this.change(isLiteral, (word) => this.pick([this.pick(EDGE_WORDS), this.random(70), word + 1, word - 1, word * 2]));
  }

  /** Another member of the same enum, with as many words as that one takes. */
  enumerant(): void {
    this.change(isEnumKind, (word, { words, kinds }, w) => {
      const { values, layouts } = enumTable(kinds[w]);
      const index = this.random(this.random(2) ? values.length : Math.min(values.length, 48));
      const parameters = Array.from(layouts[index], () => this.random(20));
      words.splice(w + 1, layouts[values.indexOf(word)]?.length ?? 0, ...parameters);
      return values[index];
    });
  }

  string(): void {
    const isString = (kind) => kind === OperandKind.LiteralString;
    this.change(isString, (_, { words, kinds }, w) => {
      let end = w + 1;
      while (kinds[end] === OperandKind.Continued) end++;
      const parts = Array.from({ length: this.random(3) }, () => this.pick([...STRING_PARTS, ...AWKWARD_NAMES]));
      words.splice(w, end - w, ...stringOperand(parts.join("")));
      return words[w];
    });
  }

  /** Drops or repeats an instruction's last operands. */
  resize(): void {
    const { words } = this.pick(this.list);
    const tail = words.slice(1).slice(-1 - this.random(2));
    if (this.random(2)) words.push(...tail);
    else words.length -= tail.length;
  }

  /** Drops a run of instructions, or moves or copies it to anywhere. */
  run(): void {
    const { list, random } = this;
    const [start, count, kind] = [random(list.length), 1 + random(random(2) ? 2 : 12), random(3)];
    const run = kind === 0 ? list.slice(start, start + count).map(copyOf) : list.splice(start, count);
    if (kind < 2) list.splice(random(list.length + 1), 0, ...run);
  }

  /** Defines something a second time under a new id, which some later uses take. */
  twin(): void {
    const index = this.random(this.list.length);
    const [old, twin] = [idOf(this.list[index]), copyOf(this.list[index])];
    if (old === undefined) return;
    const id = (twin.words[twin.kinds.indexOf(OperandKind.IdResult, 1)] = this.header[3]++);
    for (const { words, kinds } of this.list.slice(index + 1))
      for (let w = 1; w < words.length; w++)
        if (words[w] === old && isUseKind(kinds[w]) && this.random(2)) words[w] = id;
    this.list.splice(index + 1, 0, twin);
  }

  /** Makes a value undefined, null or specializable, or a terminator another. The module often stays valid. */
  blank(): void {
    const inst = this.pick(this.list);
    const type = wordOf(inst, OperandKind.IdResultType);
    if (opOf(inst) === Op.Constant && this.random(2)) inst.words[0] = Op.SpecConstant;
    else if (type)
      inst.words = [opOf(inst) < Op.Function && this.random(2) ? Op.ConstantNull : Op.Undef, type, idOf(inst)];
    else if (opOf(inst) >= Op.Branch && opOf(inst) <= Op.Unreachable)
      inst.words = this.pick([[Op.Unreachable], [Op.Return], [Op.Kill], [Op.Branch, inst.words.at(-1)!]]);
  }

  /** Takes in instructions of another module, with this one's ids, and mostly beside others of their opcode. */
  splice(donor: Draft): void {
    const start = this.random(donor.list.length);
    const run = donor.list.slice(start, start + 1 + this.random(3));
    for (const { words, kinds } of run)
      for (let w = 1; w < words.length; w++) {
        if (kinds[w] === OperandKind.IdResult) words[w] = this.header[3]++;
        else if (isIdKind(kinds[w])) words[w] = 1 + this.random(this.header[3]);
      }
    const peer = this.pick(this.list.filter((it) => run.length > 0 && opOf(it) === opOf(run[0])));
    this.list.splice(peer ? this.list.indexOf(peer) : this.random(this.list.length), 0, ...run);
  }

  /** Adds one of the first 48 decorations to any id. */
  decorate(): void {
    const { values, layouts } = enumTable(OperandKind.Decoration);
    const index = this.random(48);
    const parameters = Array.from(layouts[index], () => (this.random(8) ? this.random(17) : this.pick(EDGE_WORDS)));
    const target = this.pick(this.list);
    const head =
      opOf(target) === Op.TypeStruct && this.random(2)
        ? [Op.MemberDecorate, idOf(target), this.random(3)]
        : [Op.Decorate, idOf(target) ?? 1];
    const firstType = this.list.findIndex((it) => opOf(it) >= Op.TypeVoid && opOf(it) <= Op.TypeForwardPointer);
    this.list.splice(firstType, 0, {
      words: instruction(head[0], ...head.slice(1), values[index], ...parameters),
      kinds: [],
    });
  }

  headerField(): void {
    const field = 1 + this.random(4);
    const fitting = field === 1 ? 0x10000 | (this.random(8) << 8) : this.header[field] + this.random(5) - 2;
    this.header[field] = this.pick([fitting, fitting, this.pick(EDGE_WORDS), 0x3fffff]);
  }

  /** Replaces one word whose kind passes `test`, if it soon finds one. */
  private change(test: (kind: OperandKind) => boolean, next: (word: number, inst: Inst, w: number) => number): void {
    for (let tries = 0; tries < 60; tries++) {
      const inst = this.pick(this.list);
      const w = this.random(inst.words.length);
      if (w > 0 && w < inst.kinds.length && test(inst.kinds[w]))
        return void (inst.words[w] = next(inst.words[w], inst, w) >>> 0);
    }
  }
}

const AWKWARD_NAMES = ["__proto__", "constructor", "class", "*/", "<script>", "\x1b[2J", "GLSL.std.450", "OpenCL.std"];

// prettier-ignore
const EDITS = [
  "slip", "slip", "slip", "similarId", "similarId", "similarId", "similarId", "similarId", "anyId", "anyId", "cycle",
  "cycle", "literal", "literal", "enumerant", "string", "resize", "run", "twin", "twin", "blank", "blank", "splice",
  "decorate", "headerField",
] as const;

/** A module with one slip of the kind that a compiler makes. */
export function mutate(module: Uint32Array, seed: number): Uint32Array {
  const draft = new Draft(module, randomSource(seed));
  draft.slip();
  return draft.words();
}

/** A module with one to four edits of any kind. Its word counts stay right, and most results still parse. */
export function mangle(module: Uint32Array, seed: number, donor = module): Uint32Array {
  const random = randomSource(seed);
  const draft = new Draft(module, random);
  for (let count = draft.pick([1, 1, 1, 2, 2, 3, 4]); count > 0 && draft.list.length > 0; count--) {
    const edit = draft.pick(EDITS);
    if (edit === "splice") draft.splice(new Draft(donor, random));
    else draft[edit]();
  }
  return draft.words();
}

/** The bytes of a module, damaged with no regard for its instructions. Some are unaligned or big-endian. */
export function corrupt(module: Uint32Array, seed: number): Uint8Array {
  const random = randomSource(seed);
  const bytes = Buffer.from(damage(module, random(), random(4)).buffer);
  const at = random(bytes.length);
  const kind = random(8);
  if (kind === 0) bytes[at] = random(256);
  else if (kind === 1)
    bytes[22 + 4 * random(module.length - 5)] += random(5) - 2; // A word count, if an instruction starts here.
  else if (kind === 2) bytes.copyWithin(at & ~3, 4 * random(module.length), 4 * random(module.length));
  else if (kind === 3) bytes.swap32();
  const kept = kind === 4 ? bytes.subarray(0, random(4) ? at & ~3 : at) : bytes;
  const shift = random(4);
  return Uint8Array.from(Buffer.concat([Buffer.alloc(shift), kept])).subarray(shift);
}
