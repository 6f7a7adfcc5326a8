// Programs built by hand, many of which no module could give.
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { Decoration, Op, StorageClass } from "../../src/index.js";
import {
  Attribute,
  bodyOf,
  compare,
  IrOp,
  Loc,
  print,
  Program,
  snapshot,
  stringLiterals,
} from "../../src/entries/ir.js";
import { align } from "../../src/ir/print/align.js";

function setUp() {
  const program = new Program();
  const fn = Object.assign(program.function(program.voidType()), { name: "main" });
  const add = (name, ...args) => {
    const node = Object.assign(program.node(Op.IAdd, program.intType(), args), { name });
    bodyOf(fn).nodes.push(node);
    return node;
  };
  return { program, fn, add, one: program.uint(1) };
}
const lines = (text) => text.trimEnd().split("\n");

describe("what passes leave behind", () => {
  test("follows replacements, changes nothing, and ends on a cycle of them", () => {
    const { fn, add, one } = setUp();
    const [a, b, c] = ["a", "b", "c"].map((name) => add(name, one, one));
    const user = add("user", a, a);
    [a.replacement, b.replacement] = [b, c];
    expect(print(fn)).toContain("%a: u32 = IAdd(1u32, 1u32)  // replaced by %c\n");
    expect(print(fn)).toContain("%user: u32 = IAdd(%c, %c)\n");
    expect([a.replacement === b, user.args[0] === a]).toEqual([true, true]);
    c.replacement = a;
    expect(print(fn)).toMatch(/%user: u32 = IAdd\((%\w), \1\)/);
  });

  test("shows missing and extra operands, stray values and jumps with no target", () => {
    const { program, fn, add, one } = setUp();
    add("few", Object.assign(program.node(Op.SNegate, one.type, [one]), { name: "lost" }));
    add("many", one, one, one).literals = [7];
    bodyOf(fn).nodes.push(program.node(IrOp.Jump, null), program.node(65000, null, [one]));
    const text = print(program);
    expect(text).toContain("// used, but stands in no region:\n%lost: u32 = SNegate(1u32)");
    expect(text).toContain(
      "IAdd(%lost, <missing>)\n  %many: u32 = IAdd(1u32, 1u32, 1u32, 7)\n  goto <missing>\n  Op65000(1u32)",
    );
  });

  test("shows diagnostics with their nodes, even on a type", () => {
    const { program, fn, add, one } = setUp();
    const type = Object.assign(program.floatType(), { diagnostics: [{ severity: "warning", message: ["slow"] }] });
    add("x", one, one).diagnostics = [{ severity: "error", message: ["wanted ", type, ", not ", one] }];
    expect(print(fn)).toContain(`// warning: slow\ntype @new${type.index} = f32`);
    expect(print(fn)).toContain(`  // error: wanted @new${type.index}, not 1u32\n  %x`);
  });

  test("names a type that holds itself, and a construct that does", () => {
    const { program, fn, one } = setUp();
    const pointer = program.pointerType(StorageClass.Private, one.type);
    pointer.args = [pointer];
    expect(print(pointer)).toBe(`type @new${pointer.index} = ptr<Private, @new${pointer.index}>\n`);
    bodyOf(fn).nodes.push(fn);
    expect(print(fn)).toContain("// a construct stands here again");
  });

  test("defines each of a cycle of debug globals once", () => {
    const { program } = setUp();
    const set = program.extSet("NonSemantic.Shader.DebugInfo.100");
    const [a, b] = ["a", "b"].map((name) =>
      Object.assign(program.global(Op.ExtInst, program.voidType(), [set], [4]), { name }),
    );
    a.args.push(b, program.uint(0));
    b.args.push(a, program.uint(0));
    expect(lines(print(a)).map((line) => line.split(",")[0])).toEqual([
      "@b = DebugTypeQualifier(baseType: @a",
      "@a = DebugTypeQualifier(baseType: @b",
    ]);
  });

  test("follows inlined calls, and stops if they form a cycle", () => {
    const { program, fn, add, one } = setUp();
    const set = program.extSet("NonSemantic.Shader.DebugInfo.100");
    const debug = (number, ...args) => program.node(Op.ExtInst, program.voidType(), [set, ...args], [number]);
    const [inner, outer] = ["inner", "outer"].map((it) =>
      debug(20, program.global(Op.String, null, [], stringLiterals(it))),
    );
    const site = debug(25, program.uint(30), outer);
    add("x", one, one).loc = new Loc(null, null, debug(23, inner, site));
    expect(print(fn)).toContain("// in inner, inlined at line 30 in outer\n");
    site.args.push(site);
    expect(print(fn)).toContain("in outer, …\n");
    expect(print(fn, { locations: false })).not.toContain("//");
  });
});

describe("size", () => {
  test("a chain of 10,000 types", () => {
    const { program, one } = setUp();
    let type = one.type;
    for (let i = 0; i < 10_000; i++) type = program.global(Op.TypeRuntimeArray, null, [type]);
    expect(print(type).match(/\[/g)).toHaveLength(10_000);
  });

  test("composites that share their parts are not expanded", () => {
    const { program, one } = setUp();
    let value = one;
    for (let i = 0; i < 200; i++) value = program.global(Op.ConstantComposite, one.type, [value, value]);
    expect(print(value).length).toBeLessThan(40_000);
  });

  test("a composite of 200,000 parts fills lines", () => {
    const { program, one } = setUp();
    const text = print(program.global(Op.ConstantComposite, one.type, Array(200_000).fill(one)), { width: 62 });
    expect(lines(text)).toHaveLength(20_002);
    expect(lines(text).every((line) => line.length <= 62)).toBe(true);
  });

  test("nesting 20,000 deep", () => {
    const { program, fn } = setUp();
    for (let i = 0, region = bodyOf(fn); i < 20_000; i++) {
      const scope = program.context.construct(IrOp.Scope, []);
      region.nodes.push(scope.node);
      scope.regions.push((region = program.context.region(scope)));
    }
    expect(lines(print(fn))).toHaveLength(40_002);
  });
});

describe("text from the module", () => {
  const odd = '</title><img src="x">&\x1b[2J\n\u202e\udc80\u009b';
  const { program, fn, add, one } = setUp();
  fn.name = odd;
  fn.decorations = [Attribute.of(Decoration.UserSemantic, [odd])];
  const file = program.global(Op.String, null, [], stringLiterals(odd));
  const node = add(odd, one, one);
  node.loc = new Loc(program.node(Op.Line, null, [file], [1, 2]));
  node.diagnostics = [{ severity: "bug", message: [odd] }];
  bodyOf(fn).nodes.push(program.node(Op.ExtInst, null, [program.extSet(odd)], [1]));
  program.global(Op.TypeStruct, null, [one.type]).memberNames = [odd];
  program.sources.push({ language: 2, version: 450, file, text: odd });
  program.entryPoints.push({ model: 0, fn, name: odd, interface: [] });
  program.dialect.extensions.add(odd);
  program.processes.push(odd);

  test.each([false, true])("stays text (html: %s)", (html) => {
    const options = { html, title: odd };
    for (const text of [print(program, options), compare([snapshot(program, odd)], options)]) {
      expect(text).not.toMatch(/[^\P{C}\n]/u);
      expect(text).toContain("\\u{1b}[2J\\n\\u{202e}\\u{dc80}");
      expect(text.includes("<img")).toBe(!html);
    }
  });
});

describe("compare", () => {
  test("aligns lines, and keeps a name when its namesake goes", () => {
    const { fn, add, one } = setUp();
    const second = add("x", add("x", one, one), one);
    const before = snapshot(fn, "before");
    bodyOf(fn).nodes.shift();
    second.args = [one, one];
    add("y", second, one);
    expect(lines(compare([before, snapshot(fn, "after")]))).toEqual([
      "  before                           │  after",
      "───────────────────────────────────┼────────────────────────────────────",
      "  fn @main() {                     │  fn @main() {",
      "    %x: u32 = IAdd(1u32, 1u32)     │-",
      "    %x#new11: u32 = IAdd(%x, 1u32) │~   %x#new11: u32 = IAdd(1u32, 1u32)",
      "                                   │+   %y: u32 = IAdd(%x#new11, 1u32)",
      "  }                                │  }",
    ]);
  });

  test("folds or dims what is unchanged in 10,000 lines", () => {
    const { fn, add, one } = setUp();
    const nodes = Array.from({ length: 10_000 }, () => add(undefined, one, one));
    const before = snapshot(fn);
    nodes[100].op = nodes[9_000].op = Op.ISub;
    const shots = [before, snapshot(fn)];
    expect(compare(shots, { context: 1 }).match(/\d+ unchanged/g)).toEqual([
      "100 unchanged",
      "8897 unchanged",
      "999 unchanged",
    ]);
    expect(compare(shots, { context: 1, html: true }).match(/<td class="quiet"/g)).toHaveLength(8);
  });

  test("every column keeps all its lines in order", () => {
    const row = (n) => ({ indent: 0, spans: [{ text: n ? String(n) : "", style: "plain", id: n % 5, defines: true }] });
    const property = fc.property(
      fc.array(fc.array(fc.nat(12).map(row), { maxLength: 30 }), { maxLength: 5 }),
      (versions) => {
        const table = align(versions);
        versions.forEach((rows, i) => expect(table.flatMap((cells) => cells[i].row ?? [])).toEqual(rows));
      },
    );
    fc.assert(property, { seed: 1 });
  });
});
