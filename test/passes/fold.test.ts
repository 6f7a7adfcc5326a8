import { describe, expect, test, vi } from "vitest";
import {
  Capability,
  Decoration,
  ExecutionMode,
  ExecutionModel,
  GLSLstd450,
  Op,
  StorageClass,
} from "../../src/index.js";
import { Attribute } from "../../src/ir/attributes.js";
import { constant, constantValue } from "../../src/ir/constants.js";
import { IrOp, resolve, type Node } from "../../src/ir/nodes.js";
import { Program } from "../../src/ir/program.js";
import { isFixed, valueOf } from "../../src/ir/composite-constants.js";
import { foldConstant } from "../../src/ir/rewrite/fold-constants.js";
import { Folder } from "../../src/passes/values/simplify/fold.js";
import type { Rule } from "../../src/passes/values/simplify/rules/rule.js";

// Every rule is wrapped, so that the last test can name those that never applied.
const { unused, watched } = vi.hoisted(() => {
  const unused = new Set<string>();
  const watch = (name: string, rules: Rule[]): Rule[] =>
    rules.map(([ops, operands, apply], i) => {
      const label = `${name} ${i}: ${apply}`;
      unused.add(label);
      const spy: Rule[2] = (...args) => {
        const outcome = apply(...args);
        if (outcome) unused.delete(label);
        return outcome;
      };
      return [ops, operands, spy];
    });
  const watched = async (original: () => Promise<object>) =>
    Object.fromEntries(
      Object.entries(await original()).map(([name, it]) => [name, /Rules$/.test(name) ? () => watch(name, it()) : it]),
    );
  return { unused, watched };
});
vi.mock("../../src/passes/values/simplify/rules/composite.js", watched);
vi.mock("../../src/passes/values/simplify/rules/float.js", watched);
vi.mock("../../src/passes/values/simplify/rules/integer.js", watched);
vi.mock("../../src/passes/values/simplify/rules/logic.js", watched);

const p = new Program();
for (const it of [Capability.Shader, Capability.Int16, Capability.Int64, Capability.Float64])
  p.dialect.capabilities.add(it);
const [bool, u32, i32, u16, i64] = [p.boolType(), p.intType(), p.intType(32, true), p.intType(16), p.intType(64, true)];
const [f32, f64] = [p.floatType(), p.floatType(64)];
const vec = (count: number, lane = f32) => p.vectorType(lane, count);
const [loose, strict] = [p.function(p.voidType()), p.function(p.voidType())];
p.entryPoints.push({ model: ExecutionModel.GLCompute, fn: strict, name: "strict", interface: [] });
for (const width of [32, 64])
  p.modes.push({ fn: strict, mode: ExecutionMode.SignedZeroInfNanPreserve, literals: [width], args: [] });
const folder = new Folder(p);

const glsl = (op: GLSLstd450) => IrOp.Glsl + op;
const n = (op: number, type: Node, args: Node[], literals?: number[]) => p.node(op, type, args, literals);
const unknown = (type: Node) => n(Op.FunctionParameter, type, []);
const partTypes = (type: Node): Node[] =>
  type.op === Op.TypeStruct ? type.args : new Array(type.literals[0]).fill(type.args[0]);
const isScalar = (type: Node) => type.args.length === 0;
const fill = (type: Node, next: (scalar: Node) => number | bigint | boolean): Node =>
  isScalar(type)
    ? constant(p, type, next(type))
    : p.global(
        Op.ConstantComposite,
        type,
        partTypes(type).map((it) => fill(it, next)),
      );
const splat = (type: Node, value: number | boolean) => fill(type, () => value);

let seed = 1;
const below = (limit: number) => (seed = (seed * 48271) % 0x7fffffff) % limit;
const pick = <T>(list: readonly T[]) => list[below(list.length)];

function edge(type: Node, isTame: boolean) {
  if (type === bool) return below(2) === 0;
  if (type.op === Op.TypeFloat)
    return pick(isTame ? [0, 1, -2, 0.75, 12] : [0, -0, 1, -1, 0.1, 1e-45, 3e38, Infinity, -Infinity, NaN]);
  const half = 1n << BigInt(type.literals[0] - 1);
  return pick([0n, 1n, 2n, 7n, 100n, -1n, -2n, half - 1n, -half, half + 1n]);
}

/** Folds a copy of an expression from its leaves up, as `simplify` would. */
function folded(node: Node): Node {
  if (node.args.length === 0 || isFixed(node)) return node;
  const copy = p.node(node.op, node.type, node.args.map(folded), node.literals);
  copy.decorations = node.decorations;
  for (let steps = 0; steps < 8; steps++) {
    const emit: Node[] = [];
    const result = folder.fold(copy, emit);
    for (const made of emit) made.replacement = folded(made);
    copy.args = copy.args.map(resolve);
    if (result !== copy) return result ?? copy;
  }
  throw new Error(`${show(node)} does not settle`);
}

function run(node: Node, inputs: Map<Node, Node>, isTame: boolean): Node | null {
  if (isFixed(node) && node.op !== Op.Undef) return node;
  if (node.args.length === 0) {
    if (!inputs.has(node))
      inputs.set(
        node,
        fill(node.type!, (type) => edge(type, isTame)),
      );
    return inputs.get(node)!;
  }
  const args = node.args.map((it) => run(resolve(it), inputs, isTame));
  return args.includes(null) ? null : foldConstant(p.node(node.op, node.type, args as Node[], node.literals), p);
}

const show = (node: Node): string =>
  node.op === Op.FunctionParameter
    ? `x${node.index}`
    : String(constantValue(node) ?? `${Op[node.op] ?? node.op}(${[...node.args.map(show), ...node.literals]})`);
const scalars = (value: Node): unknown[] =>
  isScalar(value.type!) ? [constantValue(value)] : value.args.flatMap(scalars);

/** Checks that folding keeps the value: to the bit, or under loose modes nearly so on tame inputs. */
function check(expression: Node, fn = strict, trials = 6): void {
  folder.enter(fn);
  const result = folded(expression);
  if (result.type !== expression.type) expect.fail(`${show(expression)} changes its type`);
  if (isFixed(result) && !valueOf(result)) return;
  if (show(result) === show(expression)) return;
  for (let trial = 0; trial < trials; trial++) {
    const inputs = new Map<Node, Node>();
    const before = run(expression, inputs, fn === loose);
    if (before === null) continue;
    const after = run(result, inputs, fn === loose);
    const [wanted, found] = [scalars(before), after ? scalars(after) : []];
    const isClose = (a: number, b: number) => !Number.isFinite(a) || Math.abs(a - b) <= 1e-6 * (1 + Math.abs(a));
    if (!wanted.every((it, i) => Object.is(it, found[i]) || (fn === loose && isClose(Number(it), Number(found[i])))))
      expect.fail(
        `${show(expression)} became ${show(result)}: ${wanted} is not ${found} on ${[...inputs.values()].map(show)}`,
      );
  }
}

/** Every instruction on the leaves, and on one or two instructions of the leaves. */
function* trees(type: Node, unary: number[], binary: number[], values: (number | boolean)[], result = type) {
  const [x, y] = [unknown(type), unknown(type)];
  const constants = values.map((it) => splat(type, it));
  const leaves = [x, y, ...constants];
  const inner = unary.map((op) => n(op, type, [x]));
  if (result === type)
    for (const op of binary)
      inner.push(n(op, type, [x, y]), n(op, type, [x, constants.at(-1)!]), n(op, type, [constants.at(-2)!, x]));
  for (const op of unary) for (const a of inner) yield n(op, type, [a]);
  for (const op of binary) {
    for (const a of [x, ...inner]) for (const b of leaves) yield* [n(op, result, [a, b]), n(op, result, [b, a])];
    for (const other of unary) yield n(op, result, [n(other, type, [x]), n(other, type, [y])]);
  }
}

const opsFrom = (first: Op, last: Op) => Array.from({ length: last - first + 1 }, (_, i) => first + i);

describe("each rule agrees with the constant evaluator", { timeout: 60_000 }, () => {
  test("on integers", () => {
    const ops = [Op.IAdd, Op.ISub, Op.IMul, Op.UDiv, Op.SDiv, Op.UMod, Op.SRem, Op.SMod, glsl(GLSLstd450.SMin)];
    ops.push(...opsFrom(Op.ShiftRightLogical, Op.BitwiseAnd));
    for (const it of trees(u32, [Op.SNegate, Op.Not], ops, [0, 1, -1, 4, 30, 8])) check(it);
    for (const type of [u16, i64, vec(2, i32)])
      for (const it of trees(
        type,
        [Op.Not],
        [Op.IAdd, Op.ISub, Op.IMul, Op.BitwiseOr, Op.ShiftLeftLogical],
        [0, -1, 9],
      ))
        check(it);
  });

  test("on casts and mixed signedness", () => {
    const [x, small] = [unknown(u32), unknown(u16)];
    const signed = n(Op.Bitcast, i32, [x]);
    check(n(Op.IAdd, i32, [x, splat(i32, 0)]));
    for (const type of [u32, i32, f32, vec(2, u16)]) check(n(Op.Bitcast, type, [signed]));
    for (const op of [Op.ISub, Op.IMul, Op.ShiftRightArithmetic]) {
      check(n(op, i32, [signed, unknown(i32)]));
      check(n(op, i32, [unknown(i32), signed]));
      check(n(op, i32, [n(Op.Bitcast, i32, [unknown(vec(2, u16))]), n(Op.Bitcast, i32, [unknown(f32)])]));
      check(n(Op.Bitcast, i32, [n(op, u32, [x, p.uint(3)])]));
    }
    for (const outer of [Op.UConvert, Op.SConvert])
      for (const inner of [Op.UConvert, Op.SConvert]) {
        check(n(outer, u16, [n(inner, u32, [small])]));
        check(n(outer, u32, [n(inner, u16, [x])]));
      }
    check(n(Op.FConvert, f32, [n(Op.FConvert, f64, [unknown(f32)])]));
    check(n(Op.FConvert, f64, [n(Op.FConvert, f32, [unknown(f64)])]), strict, 40);
  });

  test.each([
    ["exactly where the modes ask for it", strict],
    ["nearly elsewhere", loose],
  ])("on floats, %s", (_, fn) => {
    const binary = [Op.FAdd, Op.FSub, Op.FMul, Op.FDiv, glsl(GLSLstd450.FMax)];
    for (const it of trees(f32, [Op.FNegate, glsl(GLSLstd450.FAbs)], binary, [0, -0, 1, -1, 3, 0.5])) check(it, fn, 16);
    const [v, w, s] = [unknown(vec(2)), unknown(vec(2)), unknown(f32)];
    const scale = (a: Node, b: Node) => n(Op.VectorTimesScalar, vec(2), [a, b]);
    const numbers = [s, n(Op.FNegate, f32, [s]), ...[0, 1, -1, 3].map((it) => splat(f32, it))];
    const pair = (a: Node, b: Node) => n(Op.CompositeConstruct, vec(2), [a, b]);
    for (const a of numbers)
      for (const b of numbers) {
        for (const it of [scale(scale(v, a), b), scale(pair(a, a), b), n(Op.FNegate, vec(2), [scale(v, a)])])
          check(it, fn);
        for (const it of [n(Op.Dot, f32, [v, pair(a, b)]), n(Op.FMul, vec(2), [pair(a, b), w])]) check(it, fn);
        for (const op of [GLSLstd450.FMix, GLSLstd450.Fma]) check(n(glsl(op), f32, [unknown(f32), a, b]), fn);
      }
    const matrix = p.global(Op.TypeMatrix, null, [vec(2)], [2]);
    const turned = n(Op.Transpose, matrix, [unknown(matrix)]);
    check(n(Op.Transpose, matrix, [turned]), fn);
    check(n(Op.MatrixTimesVector, vec(2), [turned, v]), fn);
    check(n(Op.VectorTimesMatrix, vec(2), [v, turned]), fn);
  });

  test("on booleans and comparisons", () => {
    for (const it of trees(bool, [Op.LogicalNot], opsFrom(Op.LogicalEqual, Op.LogicalAnd), [true, false])) check(it);
    for (const [type, ops] of [
      [u32, opsFrom(Op.IEqual, Op.SLessThanEqual)],
      [f32, opsFrom(Op.FOrdEqual, Op.FUnordGreaterThanEqual)],
    ] as const) {
      for (const it of trees(type, [], ops, [0, 1], bool))
        for (const e of [it, n(Op.LogicalNot, bool, [it])]) check(e, strict, 20);
      const choice = n(Op.Select, type, [unknown(bool), splat(type, 1), splat(type, 0)]);
      for (const op of ops) check(n(op, bool, [choice, splat(type, 0)]));
    }
    check(n(Op.ConvertUToF, f32, [n(Op.Select, u32, [unknown(bool), p.uint(1), p.uint(0)])]));
  });

  test("on selects", () => {
    const [c, d] = [unknown(bool), unknown(bool)];
    const values = [
      c,
      d,
      p.bool(true),
      p.bool(false),
      n(Op.LogicalNot, bool, [c]),
      n(Op.Select, bool, [c, d, unknown(bool)]),
    ];
    for (const a of values)
      for (const b of values) for (const e of values) check(n(Op.Select, bool, [a, b, e]), strict, 12);
    for (const a of values)
      for (const b of values) {
        const both = n(Op.CompositeConstruct, vec(2, bool), [a, b]);
        check(n(Op.Select, vec(2), [both, unknown(vec(2)), unknown(vec(2))]));
        for (const op of [Op.Any, Op.All]) check(n(op, bool, [both]));
      }
  });

  test("on composites", () => {
    const inner = p.global(Op.TypeStruct, null, [f32, vec(2)]);
    const types = [f32, vec(2), vec(3), vec(4), inner, p.global(Op.TypeStruct, null, [inner, vec(3)])];
    const paths = (type: Node): [number[], Node][] =>
      isScalar(type)
        ? []
        : partTypes(type).flatMap(
            (part, i) => [[[i], part], ...paths(part).map(([rest, it]) => [[i, ...rest], it])] as never,
          );
    for (let round = 0; round < 400; round++) {
      const pool = types.flatMap((type) => [unknown(type), ...(below(3) ? [] : [fill(type, () => 2 + below(50))])]);
      const of = (type: Node) => pick(pool.filter((it) => it.type === type).slice(-3));
      for (let step = 0; step < 14; step++) {
        const type = pick(types.slice(1));
        const [path, part] = pick(paths(type));
        const isVector = type.op === Op.TypeVector;
        const [whole, other, kind] = [of(type), of(pick(types.slice(1, 4))), below(7)];
        const lanes = () => partTypes(type).map(() => below(type.literals[0] + other.type!.literals[0]));
        const parts = partTypes(type);
        if (kind === 0) pool.push(n(Op.CompositeExtract, part, [whole], path));
        else if (kind === 1)
          pool.push(
            n(
              Op.CompositeConstruct,
              type,
              parts.map((it, i) => (below(4) ? n(Op.CompositeExtract, it, [whole], [i]) : of(it))),
            ),
          );
        else if (kind === 2)
          pool.push(n(Op.CompositeConstruct, type, type === vec(4) ? [of(f32), of(vec(3))] : parts.map(of)));
        else if (kind === 3 && isVector) pool.push(n(Op.VectorShuffle, type, [whole, other], lanes()));
        else if (kind === 4 && isVector) {
          pool.push(n(Op.VectorExtractDynamic, f32, [whole, p.uint(below(5))]));
          pool.push(n(Op.VectorInsertDynamic, type, [whole, of(f32), p.uint(below(5))]));
        } else pool.push(n(Op.CompositeInsert, type, [of(part), whole], path));
      }
      for (const it of pool.slice(-5)) check(n(Op.CopyObject, it.type!, [it]), loose, 3);
    }
  });
});

describe("the folder", () => {
  const decorated = (kind: Decoration, node: Node) => Object.assign(node, { decorations: [Attribute.of(kind)] });
  const fold = (node: Node) => (folder.enter(loose), folded(node));
  const [x, v] = [unknown(f32), unknown(vec(4))];

  test("writes a swizzle as one shuffle", () => {
    const lanes = [2, 1, 0].map((lane) => n(Op.CompositeExtract, f32, [v], [lane]));
    expect(fold(n(Op.CompositeConstruct, vec(3), lanes))).toMatchObject({ op: Op.VectorShuffle, literals: [2, 1, 0] });
  });

  test("finds a transpose that is spelled out", () => {
    const rows = [unknown(vec(2)), unknown(vec(2)), unknown(vec(2))];
    const column = (i: number) =>
      n(
        Op.CompositeConstruct,
        vec(3),
        rows.map((it) => n(Op.CompositeExtract, f32, [it], [i])),
      );
    const matrix = (...order: number[]) =>
      n(Op.CompositeConstruct, p.global(Op.TypeMatrix, null, [vec(3)], [2]), order.map(column));
    expect(fold(matrix(0, 1))).toMatchObject({ op: Op.Transpose });
    check(matrix(0, 1), loose);
    check(matrix(1, 0), loose);
  });

  test("gives undefined values whatever suits", () => {
    const [c, undef] = [unknown(bool), p.undef(f32)];
    expect(fold(n(Op.Select, f32, [c, x, undef]))).toBe(x);
    expect(fold(n(Op.Select, f32, [c, undef, x]))).toBe(x);
    expect(fold(n(Op.CompositeInsert, vec(4), [undef, v], [1]))).toBe(v);
    expect(fold(n(Op.VectorShuffle, vec(4), [v, v], [0, 0xffffffff, 2, 3]))).toBe(v);
  });

  test("joins access chains and logical copies", () => {
    const pointer = p.pointerType(StorageClass.CrossWorkgroup, f32);
    const [base, i, j] = [unknown(pointer), unknown(u32), unknown(u32)];
    const chain = (op: Op, ...args: Node[]) => n(op, pointer, args);
    const joined = fold(chain(Op.InBoundsAccessChain, chain(Op.AccessChain, base, i), j));
    expect(show(joined)).toBe(show(chain(Op.AccessChain, base, i, j)));
    for (const op of [Op.InBoundsAccessChain, Op.PtrAccessChain, Op.InBoundsPtrAccessChain])
      expect(show(fold(chain(Op.InBoundsAccessChain, chain(op, base, i), j)))).toBe(show(chain(op, base, i, j)));
    for (const op of [Op.PtrAccessChain, Op.InBoundsPtrAccessChain])
      expect(fold(chain(op, base, p.uint(0)))).toBe(base);
    const marked = decorated(Decoration.NonUniform, chain(Op.AccessChain, base, i));
    expect(fold(chain(Op.AccessChain, marked, j)).args[0].decorations).toHaveLength(1);

    const [a, b] = [p.global(Op.TypeStruct, null, [f32]), p.global(Op.TypeStruct, null, [f32])];
    const value = unknown(a);
    expect(fold(n(Op.CopyLogical, a, [n(Op.CopyLogical, b, [value])]))).toBe(value);
  });

  test("respects decorations", () => {
    const times = (a: Node, b: number) => n(Op.FMul, f32, [a, splat(f32, b)]);
    expect(fold(times(times(x, 2), 3)).args[0]).toBe(x);
    for (const kept of [
      times(decorated(Decoration.NoContraction, times(x, 2)), 3),
      decorated(Decoration.NoContraction, times(times(x, 2), 3)),
      decorated(Decoration.RelaxedPrecision, times(times(x, 2), 3)),
      decorated(Decoration.NonUniform, n(Op.CopyObject, f32, [x])),
    ])
      expect(show(fold(kept))).toBe(show(kept));
    const plus = (a: Node) => decorated(Decoration.NoSignedWrap, n(Op.IAdd, u32, [a, p.uint(0x7fffffff)]));
    expect(fold(plus(plus(unknown(u32)))).decorations).toEqual([]);
  });

  test("has no rule that the tests above leave out", () => expect([...unused]).toEqual([]));
});
