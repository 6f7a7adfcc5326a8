import fc from "fast-check";
import { expect, test } from "vitest";
import { Capability, Decoration, FPEncoding, Op, StorageClass } from "../../src/index.js";
import * as ir from "../../src/entries/ir.js";
import { addVariable, Attribute, bodyOf, constant, constantValue, IrOp, Loc, Program } from "../../src/entries/ir.js";
import { transform, typeOf, verify, visit } from "../../src/entries/ir.js";
import { nest, programWith } from "../support/ir-function.js";

const opsOf = (fn) => bodyOf(fn).nodes.map(({ op }) => op);
const string = (program, text) => program.global(Op.String, null, [], ir.stringLiterals(text));
const lineIn = (program, file) => new Loc(program.node(Op.Line, null, [file], [3, 9]));

test("a cursor inserts, replaces, wraps, splices and removes", () => {
  const { program, fn, x, uint } = programWith(({ program, b, x, uint }) => {
    b.loc = lineIn(program, string(program, "a.glsl"));
    const negated = b.emit(Op.SNegate, uint, [b.emit(Op.CopyObject, uint, [x])]);
    b.emit(Op.Nop, null);
    b.scope([], (b) => void b.emit(Op.BitCount, uint, [negated]));
  });
  const changes = transform(program, {
    node(node, cursor) {
      if (node.op === Op.CopyObject) cursor.replace(node.args[0]);
      if (node.op === Op.SNegate) cursor.wrap((b, value) => b.emit(Op.Not, uint, [value]));
      if (node.op === Op.Nop) cursor.remove();
      if (node.op === Op.BitCount) cursor.after.emit(Op.Store, null, [cursor.variable(uint), node]);
    },
    leave: (node, cursor) => cursor.splice(node.control.regions[0].nodes.slice(0, -1)),
  });
  verify(program);
  expect(changes).toBe(6);
  expect(opsOf(fn)).toEqual([Op.Variable, Op.SNegate, Op.Not, Op.BitCount, Op.Store, Op.Return]);
  const [, negated, not, count] = bodyOf(fn).nodes;
  expect([negated.args[0], not.args[0], count.args[0]].map((it) => it.index)).toEqual(
    [x, negated, not].map((it) => it.index),
  );
  expect(ir.locationOf(not)).toEqual({ file: "a.glsl", line: 3, column: 9 });
  expect(transform(program, {})).toBe(0);
});

test("a node cannot be replaced by its own user", () => {
  const { program, uint } = programWith(({ b, x, uint }) => b.emit(Op.Not, uint, [x]));
  const node = (node, cursor) => cursor.replace(cursor.after.emit(Op.Not, uint, [node]));
  expect(() => transform(program, { node })).toThrow(/see `wrap`/);
});

test("a replaced global changes everywhere, and what depends on it is interned anew", () => {
  const { program, fn, uint } = programWith(() => {});
  const [one, two] = [program.uint(1), program.uint(2)];
  const [short, long] = [one, two].map((length) => program.global(Op.TypeArray, null, [uint, length]));
  const struct = program.global(Op.TypeStruct, null, [short]);
  struct.args.push(program.pointerType(StorageClass.PhysicalStorageBuffer, struct));
  const decorations = [Attribute.of(Decoration.AlignmentId, [one])];
  const variable = addVariable(program, StorageClass.Private, short, { decorations });
  program.modes.push({ fn, mode: 38, literals: [], args: [one, one, one] });
  const [oldFile, newFile] = [string(program, "old"), string(program, "new")];
  fn.loc = lineIn(program, oldFile);
  program.sources.push({ language: 2, version: 450, file: oldFile, text: undefined });

  const swaps = new Map([
    [one, two],
    [oldFile, newFile],
  ]);
  expect(transform(program, { global: (node) => swaps.get(node) })).toBe(2);
  verify(program);
  expect(typeOf(variable)).toBe(program.pointerType(StorageClass.Private, long));
  expect(ir.componentOf(struct, 0)).toBe(long);
  expect(variable.decorations[0].args[0]).toBe(two);
  expect(program.modes[0].args[2]).toBe(two);
  expect(program.sources[0].file).toBe(newFile);
  expect(ir.locationOf(fn).file).toBe("new");
  expect(program.globals.filter((it) => it === short || it === long || it === one).length).toBe(1);
  expect(short.args[1]).toBe(one);
});

test("hooks change the dialect, attributes, locations and uses; a visitor's results change nothing", () => {
  const { program, fn, x } = programWith(({ program, b, x, uint }) => {
    b.loc = lineIn(program, string(program, "a"));
    ir.decorate(b.emit(Op.Not, uint, [x]), Attribute.of(Decoration.RelaxedPrecision));
  });
  const [not] = bodyOf(fn).nodes;
  const seven = program.uint(7);
  const hooks = { attribute: () => null, loc: () => null, use: (value) => (value === x ? seven : value) };
  visit(program, hooks);
  expect([not.decorations.length, not.loc !== null, not.args[0] === x]).toEqual([1, true, true]);
  const dialect = ({ capabilities }) => capabilities.delete(Capability.Shader);
  expect(transform(program, { ...hooks, dialect })).toBe(5);
  expect([not.decorations.length, not.loc, not.args[0] === seven]).toEqual([0, null, true]);
});

test("long chains of types and nodes, and the deepest nesting, are walked and cloned", () => {
  const { program, fn, uint } = programWith(({ b }) => {
    nest(b, ir.MAX_NESTING);
    for (let i = 0; i < 100_000; i++) b.emit(Op.Nop, null);
  });
  const arrays = (type) => {
    for (let i = 0; i < 50_000; i++) type = program.global(Op.TypeRuntimeArray, null, [type]);
    return type;
  };
  const [half, variable] = [program.floatType(16), addVariable(program, 6, arrays(program.floatType(16)))];
  program.globals.reverse();
  ir.cloneFunction(program, fn);
  const node = ({ op }, cursor) => (op === Op.Nop ? cursor.remove() : undefined);
  expect(transform(program, { node, global: (it) => (it === half ? uint : undefined) })).toBe(200_001);
  expect(ir.pointeeOf(typeOf(variable)) === arrays(uint)).toBe(true);
  verify(program);
});

test("a cloned function shares no node or label with its original", () => {
  const { program, fn } = programWith(({ b, x, c, uint }) =>
    b.loop([x], [uint], (b, state, { merge }) => {
      b.jumpUnless(c, merge, state);
      return b.switch(
        x,
        [uint],
        [
          { values: [1, 2], body: () => [x] },
          { isDefault: true, body: () => state },
        ],
      );
    }),
  );
  const shapeOf = (within) => {
    const shape = [];
    visit(program, { node: ({ op }) => shape.push(op), region: ({ cases }) => shape.push(cases) }, within);
    return shape;
  };
  const copy = ir.cloneFunction(program, fn);
  verify(program);
  expect(shapeOf(copy)).toEqual(shapeOf(fn));
  expect(shapeOf(copy)).toContain(IrOp.Switch);
});

test("uses, diagnostics and calls are found", () => {
  const { program, fn, x, c } = programWith(({ b, x, uint }) => b.emit(Op.IAdd, uint, [x, x]));
  const [sum] = bodyOf(fn).nodes;
  expect([x, c].map(({ index }) => ir.countUses(program)[index])).toEqual([2, 0]);
  expect(ir.findUsers(program).get(x)).toEqual([sum]);
  expect(ir.findUsers(program).has(c)).toBe(false);

  ir.addDiagnostic(sum, "error", "doubles ", x);
  const [found, ...others] = ir.collectDiagnostics(program);
  expect([found.text, found.node === sum, found.fn === fn, others]).toEqual([
    `doubles OpFunctionParameter %new${x.index}`,
    true,
    true,
    [],
  ]);

  const caller = program.function(program.voidType());
  bodyOf(caller).nodes.push(program.node(Op.FunctionCall, fn.type, [fn, program.uint(1), program.bool(true)]));
  program.functions.reverse();
  const graph = ir.programCallGraph(program);
  expect(graph.callees(caller).map(({ name }) => name)).toEqual(["f"]);
});

test("constants hold the right bits", () => {
  const program = new Program();
  const float = (...literals) => program.global(Op.TypeFloat, null, [], literals);
  const cases = [
    [program.intType(8, true), -1, [0xffffffff]],
    [program.intType(16), 65535, [0xffff]],
    [program.intType(64), 2n ** 63n + 1n, [1, 0x80000000]],
    [float(16), 65504, [0x7bff]],
    [float(32), -0, [0x80000000]],
    [float(64), 1.5, [0, 0x3ff80000]],
    [float(16, FPEncoding.BFloat16KHR), -2, [0xc000]],
    [float(8, FPEncoding.Float8E4M3EXT), 448, [0x7e]],
    [float(8, FPEncoding.Float8E4M3EXT), NaN, [0x7f]],
    [float(8, FPEncoding.Float8E5M2EXT), Infinity, [0x7c]],
    [program.boolType(), true, []],
  ];
  for (const [type, value, literals] of cases) {
    expect(constant(program, type, value).literals).toEqual(literals);
    expect(constantValue(constant(program, type, value))).toBe(value);
  }
  const rounds = (value) => Object.is(constantValue(constant(program, float(32), value)), Math.fround(value));
  fc.assert(fc.property(fc.oneof(fc.double(), fc.float(), fc.double({ min: 1e-46, max: 1e39 })), rounds), {
    seed: 1,
    numRuns: 5000,
  });
  expect(constantValue(program.global(Op.ConstantNull, program.intType(64)))).toBe(0n);
  expect(constantValue(program.global(Op.SpecConstant, program.intType(), [], [1]))).toBeUndefined();
  for (const value of [256, -129, 0.5, true])
    expect(() => constant(program, program.intType(8), value)).toThrow(/cannot hold/);
});
