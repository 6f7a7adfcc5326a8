// Every name of ours in docs/migrating.md must exist: exports, their members and options, commands, flags and error codes.
import { existsSync, readdirSync, readFileSync } from "node:fs";
import ts from "typescript";
import { expect, test } from "vitest";
import { entries } from "../../scripts/entries.js";
import { opcodes } from "../../src/index.js";
import { sandbox } from "./sandbox.js";

const page = readFileSync("docs/migrating.md", "utf8").replace(/^```.*?^```/gms, "");

/** A table's first column holds the other tool's names. */
const spans = [...page.replace(/^\|[^|]*/gm, "").matchAll(/`([^`]+)`/g)].map(([, span]) => span);

const roots = entries.map(({ source }) => source);
const options = { strict: true, target: ts.ScriptTarget.ES2023, module: ts.ModuleKind.NodeNext, types: [] };
const program = ts.createProgram(roots, options);
const checker = program.getTypeChecker();
const exported = roots.flatMap((root) =>
  checker.getExportsOfModule(checker.getSymbolAtLocation(program.getSourceFile(root)!)!),
);

const named = (name) =>
  exported
    .filter((it) => it.name === name)
    .map((it) => (it.flags & ts.SymbolFlags.Alias ? checker.getAliasedSymbol(it) : it));

const isPublic = ({ declarations = [] }: ts.Symbol) =>
  declarations.length === 0 ||
  declarations.some(
    (it) =>
      !ts.getJSDocTags(it).some(({ tagName }) => tagName.text === "internal") &&
      !(ts.getCombinedModifierFlags(it) & ts.ModifierFlags.NonPublicAccessibilityModifier),
  );

const membersOf = (types, name) =>
  types
    .flatMap((type) => checker.getPropertyOfType(checker.getNonNullableType(type), name) ?? [])
    .filter(isPublic)
    .map((member) => checker.getTypeOfSymbol(member));

const parametersOf = (type) =>
  [...type.getCallSignatures(), ...type.getConstructSignatures()]
    .flatMap(({ parameters }) => parameters)
    .map((parameter) => checker.getTypeOfSymbol(parameter));

/** Such as `parse`, `Operand.from()`, `module.header` or `b.array({ tag })`. */
function isExported(span) {
  const [, head, member, keys] = /^(\w+)(?:\.(\w+))?(?:\((?:\{ (.*) \}|[\w, ]*)\))?$/.exec(span) ?? [];
  if (!head) return false;
  let types = named(head).map((it) => checker.getTypeOfSymbol(it));
  if (member) {
    const owner = head === "b" ? "Builder" : head[0].toUpperCase() + head.slice(1);
    if (owner !== head) types = named(owner).map((it) => checker.getDeclaredTypeOfSymbol(it));
    types = membersOf(types, member);
  }
  const hasOption = (key) => membersOf(types.flatMap(parametersOf), key).length > 0;
  return types.length > 0 && (keys?.split(", ") ?? []).every(hasOption);
}

function isCommand(span) {
  const [, command = "", ...words] = span.split(" ");
  const { status, stdout } = sandbox().spirts(`${command} --help`);
  return status === 0 && words.every((word) => !word.startsWith("-") || stdout.split(/[\s,]+/).includes(word));
}

const isErrorCode = (span) =>
  readdirSync("src", { recursive: true, encoding: "utf8" }).some(
    (name) => name.endsWith(".ts") && readFileSync(`src/${name}`, "utf8").includes(`"${span}"`),
  );

function exists(span) {
  if (/^spirts\b/.test(span)) return isCommand(span);
  if (span.includes("/")) return isErrorCode(span);
  return /^Op[A-Z]/.test(span) ? opcodes().get(span) !== undefined : isExported(span);
}

test("every name exists", () => {
  const ours = new Set(spans.filter((span) => !span.startsWith("spirv-")));
  expect(ours.size).toBeGreaterThan(200);
  expect([...ours].filter((span) => !exists(span))).toEqual([]);
});

test("a name that does not exist is noticed", () => {
  const wrong = ["parses", "module.headers", "Module.header", "b.arena", "b.late()", "lower({ width })", "OpNone"];
  expect([...wrong, "spirts disassemble", "spirts dis --raw", "ir/nothing"].filter(exists)).toEqual([]);
});

test("every link leads to a page and a heading", () => {
  const anchorsOf = (text) =>
    [...text.matchAll(/^#+ (.*)/gm)].map(([, title]) => title.toLowerCase().replaceAll("`", "").replaceAll(" ", "-"));
  const broken = [...page.matchAll(/\]\(([^)#]*)#?([^)]*)\)/g)].filter(([, file, anchor]) => {
    const path = `docs/${file || "migrating.md"}`;
    return !existsSync(path) || (anchor !== "" && !anchorsOf(readFileSync(path, "utf8")).includes(anchor));
  });
  expect(broken.map(([link]) => link)).toEqual([]);
});

test("the flags of spirv-opt that are listed as lacking are not in the help", () => {
  const table = /### Flags of spirv-opt[^]*?\n#/.exec(page)![0];
  const flags = [...table.matchAll(/^\|[^|]*/gm)].flatMap(([cell]) => cell.match(/--\w[\w-]+/g) ?? []);
  const known = sandbox().spirts("opt --help").stdout.split(/\s+/);
  expect(flags).not.toEqual([]);
  expect(flags.filter((flag) => known.includes(flag))).toEqual([]);
});
