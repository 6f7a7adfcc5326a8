// Operations as values: an opcode with its literals and enumerants, and no ids.
import { SpirvError } from "../error.js";
import { findExtSet } from "../spec/ext-sets.js";
import { Op, type GLSLstd450, type OpenCLstd } from "../spec/generated/enums.js";
import { OperandKind } from "../spec/generated/kinds.js";
import type { OpMembers } from "../spec/generated/ops.js";
import { nameOf, opName, spellingsOf } from "../spec/names.js";
import { Slot } from "../spec/pack.js";
import { fillSlots, isIdKind, isMaskKind, opcodeTable, type Layout } from "../spec/table.js";
import { Instruction } from "./instruction.js";
import { Operand } from "./operand.js";

type Literal = number | bigint | string | Operand;

/** The ids that make an instruction of a `SpirVOp`. */
export interface OpIds {
  resultType?: number;
  resultId?: number;
  /** Its id operands in order. For an extended instruction the first is the imported set. */
  ids?: readonly number[];
}

/** An opcode with those of its operands that are not ids. It prints and compares by value. */
export interface SpirVOp {
  readonly opcode: Op;
  readonly operands: readonly Operand[];
  /** For an extended instruction, the import name of its set, if that is known. */
  readonly extSet: string | undefined;
  equals(other: SpirVOp): boolean;
  /** The instruction with these ids. A mask that it needs and lacks is `None`. */
  withIds(ids?: OpIds): Instruction;
  toString(): string;
}

const misfit = (opcode: Op, problem: string): SpirvError =>
  new SpirvError("op/operands", `${opName(opcode)} ${problem}`);

function layoutOf({ opcode, operands, extSet }: Pick<SpirVOp, "opcode" | "operands" | "extSet">): Layout {
  const core = opcodeTable().layouts[opcodeTable().indexOf(opcode)] as Layout | undefined;
  if (!core) return [OperandKind.Unknown | Slot.Optional | Slot.Repeated];
  const table = extSet === undefined ? undefined : findExtSet(extSet).table;
  const own = table?.layouts[table.indexOf(operands[0].value as number)];
  return own ? [...core.slice(0, -1), ...own] : core;
}

const methods: Pick<SpirVOp, "equals" | "withIds" | "toString"> & ThisType<SpirVOp> = {
  equals({ opcode, operands, extSet }) {
    const isAlike = this.opcode === opcode && this.extSet === extSet && this.operands.length === operands.length;
    return isAlike && this.operands.every((operand, i) => operand.equals(operands[i]));
  },

  withIds({ resultType, resultId, ids = [] } = {}) {
    const operands: Operand[] = [];
    const [idsLeft, literalsLeft] = [ids.toReversed(), this.operands.toReversed()];
    fillSlots(layoutOf(this), {
      has: (kind) => (isIdKind(kind) ? idsLeft : literalsLeft).length > 0,
      take: (kind) => {
        const given = isIdKind(kind) ? idsLeft.pop() : (literalsLeft.pop() ?? (isMaskKind(kind) ? 0 : undefined));
        if (given === undefined) throw misfit(this.opcode, `lacks its ${OperandKind[kind]} operand`);
        const operand = operandOf(kind, given);
        operands.push(operand);
        return operand.value as number;
      },
    });
    if (idsLeft.length > 0) throw misfit(this.opcode, `takes ${ids.length - idsLeft.length} ids, not ${ids.length}`);
    if (literalsLeft.length > 0) throw misfit(this.opcode, `has no place for ${String(literalsLeft.at(-1))}`);
    return Instruction.of(this.opcode, { resultType, resultId, operands });
  },

  toString() {
    const parts: (string | Operand)[] = [...this.operands];
    if (this.extSet !== undefined) {
      const { table } = findExtSet(this.extSet);
      parts.splice(0, 1, this.extSet, (table && nameOf(table, this.operands[0].value as number)) ?? parts[0]);
    }
    return [opName(this.opcode), ...parts].join(" ");
  },
};

const valueOf = (opcode: Op, operands: readonly Operand[], extSet?: string): SpirVOp =>
  Object.freeze(
    Object.assign(Object.create(methods) as SpirVOp, { opcode, operands: Object.freeze(operands), extSet }),
  );

function operandOf(kind: OperandKind, value: Literal): Operand {
  if (typeof value === "object" || kind === OperandKind.LiteralContextDependentNumber) return Operand.from(value);
  if (kind === OperandKind.LiteralInteger) return Operand.LiteralInt32(value as number);
  if (kind === OperandKind.LiteralFloat) return Operand.LiteralFloat32(value as number);
  return Operand[OperandKind[kind] as "IdRef"](value as number);
}

function make(opcode: Op, values: readonly Literal[], extSet?: string): SpirVOp {
  const operands: Operand[] = [];
  const first = extSet === undefined ? [] : [operandOf(OperandKind.LiteralExtInstInteger, values[0])];
  fillSlots(layoutOf({ opcode, operands: first, extSet }), {
    has: (kind) => !isIdKind(kind) && operands.length < values.length,
    take: (kind) => {
      if (isIdKind(kind)) return undefined;
      if (operands.length === values.length) throw misfit(opcode, `lacks its ${OperandKind[kind]} operand`);
      const operand = operandOf(kind, values[operands.length]);
      operands.push(operand);
      return operand.value as number;
    },
  });
  if (operands.length < values.length)
    throw misfit(opcode, `takes ${operands.length} values here, not ${values.length}`);
  return valueOf(opcode, operands, extSet);
}

function memberOf(opcode: Op, layout: Layout): SpirVOp {
  const bare = valueOf(opcode, []);
  if (layout.every((slot) => isIdKind(slot & Slot.Kind) || (slot & Slot.Kind) === OperandKind.PairIdRefIdRef))
    return bare;
  return Object.freeze(Object.assign((...values: Literal[]) => make(opcode, values), methods, bare));
}

interface Members extends OpMembers<SpirVOp, Literal> {
  /** An instruction of GLSL.std.450. */
  readonly ExtInstGlsl: (instruction: GLSLstd450) => SpirVOp;
  /** An instruction of OpenCL.std, with its literal operands. */
  readonly ExtInstOpenCL: (instruction: OpenCLstd, ...rest: Literal[]) => SpirVOp;
  /** Another name for `ImageRead`. */
  readonly ImageLoad: Members["ImageRead"];
  /** Another name for `ImageWrite`. */
  readonly ImageStore: Members["ImageWrite"];
  /** An instruction without its ids. An extended instruction does not know its set, so give the import name. */
  readonly of: (instruction: Instruction, extSet?: string) => SpirVOp;
}

function fill(members: Record<string, unknown>): object {
  const table = opcodeTable();
  table.values.forEach((opcode, index) => {
    const member = memberOf(opcode, table.layouts[index]);
    for (const name of spellingsOf(table)[index]) members[name] = member;
  });
  Object.assign(members, {
    ExtInstGlsl: (instruction) => make(Op.ExtInst, [instruction], "GLSL.std.450"),
    ExtInstOpenCL: (...values) => make(Op.ExtInst, values, "OpenCL.std"),
    ImageLoad: (members as unknown as Members).ImageRead,
    ImageStore: (members as unknown as Members).ImageWrite,
    of: ({ opcode, operands }, extSet) => {
      const literals = operands.filter((it) => it.id === undefined);
      return valueOf(opcode, literals, literals[0]?.kind === "LiteralExtInstInteger" ? extSet : undefined);
    },
  } satisfies Partial<Members>);
  return Object.freeze(members);
}

/** A member for each of some 900 opcodes would slow every import, so they are made on first use. */
function lazyMembers(): Members {
  let members: object | undefined;
  const traps = (["get", "set", "has", "ownKeys", "getOwnPropertyDescriptor", "preventExtensions"] as const).map(
    (trap) => [
      trap,
      (target: object, ...rest: unknown[]) =>
        Reflect.apply(Reflect[trap], undefined, [
          (members ??= fill(target as Record<string, unknown>)),
          ...rest,
        ]) as unknown,
    ],
  );
  return new Proxy({}, Object.fromEntries(traps) as ProxyHandler<object>) as Members;
}

/**
 * A member for every opcode. One that has operands other than ids is also a function that takes them.
 * @example
 * assert.equal(`${SpirVOp.IAdd}`, "OpIAdd");
 * assert.equal(`${SpirVOp.Variable(StorageClass.Function)}`, "OpVariable Function");
 * assert.ok(SpirVOp.ExtInstGlsl(GLSLstd450.Sqrt).equals(SpirVOp.ExtInstGlsl(GLSLstd450.Sqrt)));
 * const location = SpirVOp.Decorate(Decoration.Location, 2).withIds({ ids: [7] });
 * assert.equal(`${location}`, "OpDecorate %7 Location 2");
 */
export const SpirVOp: Members = /* @__PURE__ */ lazyMembers();
