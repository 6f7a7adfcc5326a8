import { truncateSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { assemble, disassemble } from "../../src/index.js";
import { binary, bytesOf, done, sandbox, source, text } from "./sandbox.js";

describe("dis", () => {
  test.each([
    ["", {}],
    ["--raw-id --no-header", { rawId: true, header: false }],
    ["--no-indent --offsets", { indent: false, offsets: true }],
    ["--nested-indent --reorder-blocks --comment", { nestedIndent: true, reorderBlocks: true, comment: true }],
    ["--no-color --color", { color: true }],
    ["--color --no-color --handle-unknown-opcodes", {}],
  ])("takes the flags '%s'", (flags, options) => {
    expect(sandbox({ "a.spv": binary }).spirts(`dis a.spv ${flags}`)).toEqual(done(disassemble(binary, options)));
  });

  test.each(["dis", "dis - -o -", "dis /dev/stdin -o /dev/stdout"])("'%s' uses the standard streams", (line) => {
    expect(sandbox().spirts(line, binary)).toEqual(done(text));
  });

  const words = [...assemble(source)];
  test.each([
    ["words", words.map((word) => `0x${word.toString(16)}`).join(", ")],
    ["bare words", words.map((word) => word.toString(16).padStart(8, "0")).join("\r\n")],
    ["bytes", `\ufeff ${[...binary].map((byte) => `x${byte.toString(16)},`).join("")}`],
    ["bare bytes", binary.toString("hex").toUpperCase()],
  ])("reads a hex stream of %s", (_, hex) => expect(sandbox().spirts("dis", hex)).toEqual(done(text)));

  test("points at the fault in a hex stream", () => {
    expect(sandbox().spirts("dis", "0x07230203,\n0x1, 0xg").stderr).toMatch(/^<stdin>:2:6: error: .*binary\/hex/);
  });
});

test.each(["cfg", "ir", "reflect", "opt -o -", "edit --strip", "link -o -"])("'%s' reads a hex stream too", (line) => {
  const { spirts } = sandbox();
  expect(spirts(`${line} -`, binary.toString("hex"))).toEqual(done(spirts(`${line} -`, binary).stdout));
});

test("as writes out.spv unless told otherwise, and takes its flags", () => {
  const box = sandbox({ "a.spvasm": "%7 = OpTypeVoid" });
  expect(box.spirts("as", source)).toEqual(done());
  expect(box.read("out.spv")).toEqual(binary);
  expect(box.spirts("as a.spvasm --target-env=vulkan1.1 --preserve-numeric-ids -o b.spv")).toEqual(done());
  expect(box.read("b.spv")).toEqual(
    bytesOf(assemble("%7 = OpTypeVoid", { env: "vulkan1.1", preserveNumericIds: true })),
  );
});

describe("bad input", () => {
  test("shows the line, a caret and the nearest name, and writes nothing", () => {
    const box = sandbox({ "a.spvasm": "OpNop\r\n\tOpCapability Shadr\r\n" });
    const { status, stderr } = box.spirts("as a.spvasm");
    const [message, ...excerpt] = stderr.split("\n");
    expect(message).toMatch(/^a\.spvasm:2:15: error: .*Shader/);
    expect(excerpt).toEqual([" 2 |  OpCapability Shadr", "   |               ^", ""]);
    expect([status, box.list()]).toEqual([1, ["a.spvasm"]]);
  });

  test.each([
    ["a long line", `${"OpNop ".repeat(5000)}OpWrong ${"OpNop ".repeat(5000)}`],
    ["control characters", 'OpSourceExtension "\x1b[2J\u009b\u202e" OpWrong'],
    ["a byte order mark and accents", '\ufeffOpSourceExtension "ééé𝑥" OpWrong'],
  ])("keeps the caret in place after %s", (_, input) => {
    const [, line, caret] = sandbox().spirts("as", input).stderr.split("\n");
    expect([...line].slice(caret.indexOf("^")).join("")).toMatch(/^OpWrong/);
    expect(line).toMatch(/^\P{C}{1,140}$/u);
  });

  test.each([
    ["dis a.spvasm", /^a\.spvasm: error: .*binary\/is-text/],
    ["as a.spv", /^a\.spv.*error: .*binary[^\n]*\n$/],
    ["dis cut.spv", /^cut\.spv: word \d+, byte 0x\w{8}: error: /],
    ["dis \x1b[2J.spv", /^\\x1b\[2J\.spv: error: cannot read: no such file/],
    ["dis a.spv -o no/such", /^no\/such: error: cannot write: no such file/],
  ])("%j exits with 1", (line, message) => {
    const box = sandbox({ "a.spv": binary, "a.spvasm": source, "cut.spv": binary.subarray(0, 24) });
    expect(box.spirts(line)).toEqual({ status: 1, stdout: "", stderr: expect.stringMatching(message) });
  });

  test.each(["dis", "as"])("%s refuses a huge file by its size", (name) => {
    const box = sandbox({ huge: "" });
    truncateSync(box.path("huge"), 2 ** 36);
    expect(box.spirts(`${name} huge`)).toMatchObject({ status: 1, stderr: expect.stringMatching(/too-large/) });
  });
});

describe("usage", () => {
  test.each([
    ["", "Commands:"],
    ["diss", 'did you mean "dis"?'],
    ["dis --raw-ids", 'did you mean "--raw-id"?'],
    ["dis --raw-id=1", "takes no value"],
    ["dis a.spv -o", "needs a value"],
    ["dis a.spv -o --raw-id", "needs a value"],
    ["as --target-env vulcan1.3", 'did you mean "vulkan1.3"?'],
    ["dis a.spv a.spv", "--out-dir"],
    ["dis .", "--out-dir"],
    ["dis *.spv", "--out-dir"],
    ["dis - --out-dir out", "standard input"],
    ["dis a.spv -o b --out-dir out", "not both"],
    ["dis a.spv -j 0", "from 1 to 999"],
    ["dis a.spv -o ./a.spv", "overwrite the input"],
  ])("'%s' exits with 2", (line, message) => {
    const box = sandbox({ "a.spv": binary });
    expect(box.spirts(line)).toEqual({ status: 2, stdout: "", stderr: expect.stringContaining(message) });
    expect(box.list()).toEqual(["a.spv"]);
  });

  test.each([
    ["--help", /as +Assemble.*\n +dis +Disassemble/s],
    ["dis -h", /--raw-id/],
    ["help as", /vulkan1\.3/],
    ["--version", /^spirts \d+\.\d+\.\d+\n$/],
    ["as --version", /^spirts \d/],
  ])("'%s' answers", (line, pattern) => expect(sandbox().spirts(line)).toEqual(done(expect.stringMatching(pattern))));
});
