import { expect, test } from "vitest";
import { IrOp, operandsOf, Program, stringLiterals, viewAs, viewOf } from "../../src/entries/ir.js";
import { Dim, FPEncoding, GLSLstd450, ImageOperands, MemoryAccess, Op, StorageClass } from "../../src/index.js";
import { grammarOf } from "../../src/ir/describe.js";
import { coreReader } from "../../src/ir/generated/operands.js";
import { OperandKind } from "../../src/spec/generated/kinds.js";
import { fillSlots } from "../../src/spec/table.js";
import { enumTable, isEnumKind, isMaskKind, isUseKind, opcodeTable } from "../../src/spec/table.js";
import { programWith } from "../support/ir-function.js";

const program = new Program();
const float = program.floatType();
const type = (op, args = [], literals = []) => program.global(op, null, args, literals);
const column = program.vectorType(float, 3);
const image = type(Op.TypeImage, [float], [Dim.Cube, 1, 0, 0, 1, 0]);
const values = (count) => Array.from({ length: count }, (_, i) => program.uint(i));

test.each([
  [{ kind: "void" }, program.voidType()],
  [{ kind: "bool" }, program.boolType()],
  [{ kind: "int", width: 16, isSigned: true }, program.intType(16, true)],
  [{ kind: "float", width: 32, encoding: undefined }, float],
  [
    { kind: "float", width: 16, encoding: FPEncoding.BFloat16KHR },
    type(Op.TypeFloat, [], [16, FPEncoding.BFloat16KHR]),
  ],
  [{ kind: "vector", scalar: float, count: 3 }, column],
  [{ kind: "matrix", column, scalar: float, columns: 4, rows: 3 }, type(Op.TypeMatrix, [column], [4])],
  [{ kind: "array", element: float, length: program.uint(5) }, program.arrayType(float, 5)],
  [{ kind: "array", element: float, length: undefined }, program.arrayType(float)],
  [{ kind: "struct", members: [float, column] }, type(Op.TypeStruct, [float, column])],
  [
    { kind: "pointer", storageClass: StorageClass.Input, pointee: float },
    program.pointerType(StorageClass.Input, float),
  ],
  [
    { kind: "pointer", storageClass: StorageClass.Uniform, pointee: undefined },
    type(Op.TypeUntypedPointerKHR, [], [StorageClass.Uniform]),
  ],
  [{ kind: "function", returnType: float, parameterTypes: [column] }, type(Op.TypeFunction, [float, column])],
  [
    expect.objectContaining({ kind: "image", sampledType: float, dim: Dim.Cube, depth: 1, arrayed: 0, sampled: 1 }),
    image,
  ],
  [{ kind: "sampledImage", image }, type(Op.TypeSampledImage, [image])],
  [{ kind: "sampler" }, type(Op.TypeSampler)],
  [{ kind: "accelerationStructure" }, type(Op.TypeAccelerationStructureKHR)],
  [{ kind: "other" }, type(Op.TypeEvent)],
])("the view of type %#", (view, node) => {
  expect(viewOf(node)).toStrictEqual(view);
});

test("views and operands follow replacements, and `viewAs` refuses another kind", () => {
  const old = type(Op.TypeStruct);
  const [holder, copy] = [type(Op.TypeStruct, [old]), program.node(Op.CopyObject, float, [old])];
  old.replacement = column;
  expect(viewAs(holder, "struct").members[0]).toBe(column);
  expect(viewOf(old).kind).toBe("vector");
  expect(operandsOf(copy)).toEqual({ op: Op.CopyObject, operand: column });
  expect(() => viewAs(float, "int")).toThrow(expect.objectContaining({ code: "ir/argument" }));
});

/**
 * A node with the operands that the validator's tables ask for: the least, or the most, with every bit of each mask and
 * two items in each list. `expected` has the ids, numbers and strings in the order of the instruction.
 */
function sample(op: number, isFull: boolean) {
  const [table, number] = grammarOf(op)!;
  const [args, literals, expected] = [[], [], []];
  let spare = 40;
  fillSlots(table.layouts[table.indexOf(number)], {
    has: () => isFull && spare-- > 0,
    take(kind) {
      if (isUseKind(kind)) return void expected.push(args[args.push(program.uint(args.length)) - 1]);
      if (kind === OperandKind.LiteralString)
        return void (expected.push("some text"), literals.push(...stringLiterals("some text")));
      const all = isEnumKind(kind) ? enumTable(kind).values : [1000 + literals.length];
      let value = isMaskKind(kind) ? all.reduce((mask, bit) => mask | (isFull ? bit : 0), 0) >>> 0 : all.at(-1);
      if (kind === OperandKind.LiteralSpecConstantOpInteger) value = Op.SNegate;
      expected.push(literals[literals.push(value) - 1]);
      return value;
    },
  });
  return { node: program.node(op, null, args, literals), expected };
}

/** The ids, numbers and strings of a view, in the order of its fields. */
const flatten = (it) =>
  it === undefined || typeof it === "boolean"
    ? []
    : typeof it !== "object" || ("index" in it && "args" in it)
      ? [it]
      : Object.values(it).flatMap(flatten);
const spell = (list) => list.map((it) => (typeof it === "object" ? `%${it.literals[0]}` : it));

test("the reader of each instruction takes exactly its operands, in order", () => {
  const ops = [0, IrOp.Glsl, IrOp.OpenCL].flatMap((set) => [...grammarOf(set)![0].values].map((value) => set + value));
  const nodes = ops.filter((op) => op >= IrOp.Glsl || coreReader(op));
  expect(nodes.length).toBeGreaterThan(1000);
  for (const op of nodes) {
    for (const isFull of [false, true]) {
      const { node, expected } = sample(op, isFull);
      const { op: _op, ...fields } = operandsOf(node);
      const read = flatten(fields).slice(op >= IrOp.Glsl ? 1 : 0);
      expect.soft(spell(read), Op[op] ?? `opcode ${op}`).toEqual(spell(expected));
    }
  }
});

test("only instructions that are never nodes have no reader", () => {
  const without = [...opcodeTable().values].filter((op) => !coreReader(op)).map((op) => Op[op]);
  expect(without.join(" ")).toMatchInlineSnapshot(
    `"SourceContinued Source SourceExtension Name MemberName Extension MemoryModel EntryPoint ExecutionMode Capability FunctionEnd Decorate MemberDecorate DecorationGroup GroupDecorate GroupMemberDecorate Phi LoopMerge SelectionMerge Label Branch BranchConditional Switch ModuleProcessed ExecutionModeId DecorateId MemberDecorateIdEXT DecorateString MemberDecorateString ConditionalEntryPointINTEL"`,
  );
});

test("image operands and memory operands have a field for each bit", () => {
  const [sampled, coordinate, dx, dy, offset, minLod] = values(6);
  const mask = ImageOperands.Grad | ImageOperands.ConstOffset | ImageOperands.MinLod | ImageOperands.Nontemporal;
  const sample = operandsOf(program.node(Op.ImageSampleExplicitLod, float, values(6), [mask]));
  expect(sample).toMatchObject({
    sampledImage: sampled,
    coordinate,
    imageOperands: {
      mask,
      lod: undefined,
      grad: [dx, dy],
      constOffset: offset,
      minLod,
      nontemporal: true,
      signExtend: false,
    },
  });
  const [target, source, available, visible] = values(4);
  const { Aligned, MakePointerAvailable, MakePointerVisible } = MemoryAccess;
  const copy = program.node(Op.CopyMemory, null, values(4), [
    Aligned | MakePointerAvailable,
    16,
    Aligned | MakePointerVisible,
    4,
  ]);
  expect(Object.values(operandsOf(copy))).toMatchObject([
    Op.CopyMemory,
    target,
    source,
    { aligned: 16, makePointerAvailable: available, makePointerVisible: undefined },
    { aligned: 4, makePointerAvailable: undefined, makePointerVisible: visible },
  ]);
});

test("extended instructions, constructs and jumps have named operands, and a missing one is an error", () => {
  const [x, y, a] = values(3);
  const mix = program.node(IrOp.Glsl + GLSLstd450.FMix, float, [x, y, a]);
  expect(operandsOf(mix)).toEqual({ op: IrOp.Glsl, instruction: GLSLstd450.FMix, x, y, a });
  programWith(({ b, c, x, uint }) => {
    b.loop([x], [uint], (b, _, { merge }) => b.jumpIf(c, merge, [x]));
    expect(operandsOf(b.nodes[0])).toEqual({ op: IrOp.Loop, initial: [x] });
    expect(operandsOf(b.nodes[0].control.regions[0].nodes[0])).toEqual({ op: IrOp.JumpIf, condition: c, values: [x] });
  });
  expect(() => operandsOf(program.node(Op.Store, null, [x]))).toThrow(expect.objectContaining({ code: "ir/argument" }));
});
