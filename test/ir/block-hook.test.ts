import { expect, test } from "vitest";
import { bodyOf, IrOp, transform, verify, visit } from "../../src/entries/ir.js";
import { Op, StorageClass } from "../../src/index.js";
import { programWith } from "../support/ir-function.js";

const none = () => {};

/** Lets each region of the last construct go on to a new join. */
function joined({ program, b }) {
  const construct = b.nodes.at(-1).control;
  const join = program.context.region(construct);
  join.nodes.push(Object.assign(program.node(IrOp.Jump, null), { target: construct.merge }));
  for (const { nodes } of construct.regions) nodes.at(-1).target = join.entry;
  construct.regions.push(join);
}

function startsOf(fill) {
  const { program } = programWith(fill);
  const seen: string[] = [];
  visit(program, { block: (start) => seen.push(start) });
  expect(transform(program, { block: (_, { before }) => void before.emit(Op.Nop, null) })).toBe(seen.length);
  verify(program);
  return seen.join(" ");
}

test.each([
  ["function then else merge", ({ b, c }) => b.if(c, [], none)],
  ["function case case merge", ({ b, x }) => b.switch(x, [], [{ values: [1], body: none }])],
  ["function scope notTaken merge", ({ b, c }) => b.scope([], (b, merge) => b.jumpIf(c, merge))],
  ["function body notTaken continuing merge", ({ b, c }) => b.loop([], [], (b, _, { merge }) => b.jumpIf(c, merge))],
  ["function body continuing merge", ({ b, c }) => b.loop([], [], none, (b, _, { merge }) => b.jumpIf(c, merge))],
  ["function then join merge", (it) => (it.b.if(it.c, [], (b) => void b.emit(Op.Nop, null)), joined(it))],
  ["function case join merge", (it) => (it.b.switch(it.x, [], [{ values: [1], body: none }]), joined(it))],
])("blocks start at: %s", (expected, fill) => {
  expect(startsOf(fill)).toBe(expected);
});

test("a function's first block starts after its variables", () => {
  const { program, fn } = programWith(({ program, b, uint }) =>
    b.emit(Op.Variable, program.pointerType(StorageClass.Function, uint), [], [StorageClass.Function]),
  );
  transform(program, { block: (_, { before }) => void before.emit(Op.Nop, null) });
  expect(bodyOf(fn).nodes.map(({ op }) => op)).toEqual([Op.Variable, Op.Nop, Op.Return]);
});

test("no block starts in or after a construct that is removed", () => {
  const { program } = programWith(({ b, c }) => b.if(c, [], none));
  const seen: string[] = [];
  transform(program, {
    block: (start) => void seen.push(start),
    node: (node, cursor) => (node.control ? cursor.remove() : undefined),
  });
  expect(seen).toEqual(["function"]);
});
