// A batch skips what is up to date, and nothing else.
import * as fs from "node:fs";
import { dirname } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { expect, test } from "vitest";
import { matches, fingerprintOf, settle, settledStamp } from "../../src/cli/fingerprint.js";
import { assemble, disassemble } from "../../src/index.js";
import { binary, bytesOf, command, done, sandbox, text } from "./sandbox.js";

/** Modules of one size. */
const named = (name) => bytesOf(assemble(`OpSourceExtension "${name}"`));
const RECORD = "out/.spirts-fresh";

/** Logs each input that is opened for work. A check of a file's digest goes through readFileSync, which is left out. */
const SPY = `const fs = require("node:fs");
  const { openSync, readFileSync } = fs;
  let checking = false;
  fs.readFileSync = (...args) => { checking = true; try { return readFileSync(...args); } finally { checking = false; } };
  fs.openSync = (path, ...rest) => {
    if (/^in/.test(path) && !checking) fs.appendFileSync("worked", path + " ");
    return openSync(path, ...rest);
  };`;

function project(files = { "in/a.spv": binary, "in/b.spv": binary }) {
  const box = sandbox({ ...files, "spy.cjs": SPY });
  /** Gives the inputs that the command worked on. */
  function worked(line, status = 0) {
    fs.writeFileSync(box.path("worked"), "");
    expect(box.shell(`export NODE_OPTIONS='-r ./spy.cjs'; ${line}`).status).toBe(status);
    return box.read("worked").toString().split(" ").filter(Boolean).sort();
  }
  const write = (name, data) => fs.writeFileSync(box.path(name), data);
  return { ...box, worked, write, timeOf: (name) => fs.statSync(box.path(name), { bigint: true }).mtimeNs };
}
const DIS = "spirts dis in --out-dir out";
const BOTH = ["in/a.spv", "in/b.spv"];

test.each(["dis", "cfg", "opt", "edit --strip", "ir", "reflect --ts", "wgsl", "inspect"])("%s works once", (line) => {
  const { worked } = project();
  expect(worked(`spirts ${line} in --out-dir out -j 2`)).toEqual(BOTH);
  expect(worked(`spirts ${line} in --out-dir out`)).toEqual([]);
});

test("val always works", () => {
  const { worked } = project();
  expect([worked("spirts val in"), worked("spirts val in")]).toEqual([BOTH, BOTH]);
});

test("an input is judged by its bytes, whatever its size and time", async () => {
  const box = project({ "in/a.spv": named("a"), "in/b.spv": named("b") });
  fs.utimesSync(box.path("in/a.spv"), 1000, 1000);
  await sleep(30);
  box.worked(DIS);
  box.write("in/a.spv", named("c"));
  fs.utimesSync(box.path("in/a.spv"), 1000, 1000);
  box.write("in/b.spv", named("b"));
  expect(box.worked(DIS)).toEqual(["in/a.spv"]);
  expect(box.read("out/a.spvasm").toString()).toBe(disassemble(named("c")));
});

test("a file gets no stamp while a write could leave it the same", () => {
  const box = sandbox({ a: "one" });
  const stats = fs.statSync(box.path("a"), { bigint: true });
  const at = (ms) => ({ ...stats, ctimeMs: BigInt(ms), mtimeMs: 0n, ctimeNs: BigInt(ms) * 1_000_000n, mtimeNs: 0n });
  const second = Math.floor(Date.now() / 1000) * 1000;
  expect(settledStamp(at(second + 60_001))).toBe("");
  expect(settledStamp(at(second))).toBe("");
  expect(settledStamp(at(second - 999))).not.toBe("");

  const print = fingerprintOf(Buffer.from("two"));
  expect(matches(print, box.path("a"), stats)).toBe(false);
  print[2] = "the stamp of another file";
  settle(print, box.path("a"));
  expect(print[2]).toBe("");
});

test("an output that was edited or deleted is made again", () => {
  const box = project();
  box.worked(DIS);
  const { atime, mtime } = fs.statSync(box.path("out/a.spvasm"));
  box.write("out/a.spvasm", text.toUpperCase());
  fs.utimesSync(box.path("out/a.spvasm"), atime, mtime);
  fs.rmSync(box.path("out/b.spvasm"));
  expect(box.worked(DIS)).toEqual(BOTH);
  expect(box.read("out/a.spvasm").toString()).toBe(text);
  fs.rmSync(box.path("out"), { recursive: true });
  expect(box.worked(DIS)).toEqual(BOTH);
});

test("other flags redo the work, also from a file, and the same bytes keep their time", () => {
  const box = project();
  const line = "spirts opt -Oconfig=flags in --out-dir out";
  box.write("flags", "-O");
  box.worked(line);
  const time = box.timeOf("out/a.spv");
  box.write("flags", "-O --compact-ids");
  expect([box.worked(line), box.timeOf("out/a.spv")]).toEqual([BOTH, time]);
  box.write("flags", "--strip-debug");
  expect(box.worked(line)).toEqual(BOTH);
  expect(disassemble(box.read("out/a.spv"))).not.toContain("OpName");
  box.write("flags", "-O");
  expect(box.worked(line)).toEqual(BOTH);
  expect(disassemble(box.read("out/a.spv"))).toContain("OpName");
});

test("a single output with the same bytes keeps its time", () => {
  const box = project({ "a.spv": binary, out: text });
  fs.utimesSync(box.path("out"), 1000, 1000);
  expect(box.spirts("dis a.spv -o out")).toEqual(done());
  expect(box.timeOf("out")).toBe(1000_000_000_000n);
});

test("another build with the same version number redoes the work", () => {
  const box = project();
  fs.cpSync(dirname(command), box.path("cli"), { recursive: true });
  const line = '"$NODE" cli/spirts.cjs dis in --out-dir out';
  expect([box.worked(line), box.worked(line)]).toEqual([BOTH, []]);
  fs.appendFileSync(box.path("cli/commands/dis.cjs"), "\n");
  expect(box.worked(line)).toEqual(BOTH);
});

test("an input that now fails does so in every run", () => {
  const box = project();
  box.worked(DIS);
  box.write("in/a.spv", "bad");
  expect([box.worked(DIS, 1), box.worked(DIS, 1)]).toEqual([["in/a.spv"], ["in/a.spv"]]);
  expect(box.spirts("dis in --out-dir out").stderr).toMatch(/^in\/a.spv.*\n1 of 2 files failed\n$/s);
});

test("a run that was killed before it could record leaves nothing stale", () => {
  const box = project({ "in/a.spv": named("a") });
  box.worked(DIS);
  const record = box.read(RECORD);
  box.write("in/a.spv", named("b"));
  box.worked(DIS);
  box.write(RECORD, record);
  box.write("in/a.spv", named("a"));
  expect(box.worked(DIS)).toEqual(["in/a.spv"]);
  expect(box.read("out/a.spvasm").toString()).toBe(disassemble(named("a")));
});

test("commands and inputs share a folder", () => {
  const { worked } = project();
  const lines = ["dis in/a.spv", "dis in/b.spv", "cfg in"].map((it) => `spirts ${it} --out-dir out`).join(" && ");
  expect([worked(lines).length, worked(lines)]).toEqual([4, []]);
  const rivals = "spirts opt in/a.spv --out-dir out && spirts edit --strip in/a.spv --out-dir out";
  expect([worked(rivals).length, worked(rivals).length]).toEqual([2, 2]);
});

test("a damaged record is discarded", () => {
  const box = project();
  box.worked(DIS);
  const record = box.read(RECORD).toString();
  const [[recipe]] = JSON.parse(record.split("\n")[1]);
  const shapes = [null, {}, [null], [[recipe, 1]], [[recipe, [["a.spvasm", ["in/a.spv", 0, null]]]]]];
  for (const damaged of [record.slice(0, -9), ...shapes.map((it) => `null\n${JSON.stringify(it)}`)]) {
    box.write(RECORD, damaged);
    expect(box.worked(DIS)).toEqual(BOTH);
  }
  expect(box.worked(DIS)).toEqual([]);
});

test.each(["mkdir", "mkfifo", "ln -s ../in/a.spv"])("what '%s' put in the record's place is left alone", (make) => {
  const box = project();
  expect(box.worked(`mkdir out; ${make} ${RECORD}; ${DIS}`)).toEqual(BOTH);
  expect(box.read("in/a.spv")).toEqual(binary);
});

test("what the work printed is printed again, and a report on the work brings the work", () => {
  const sampled = assemble(`OpCapability Shader OpCapability Linkage OpMemoryModel Logical GLSL450
    OpDecorate %v DescriptorSet 0 OpDecorate %v Binding 1 %f = OpTypeFloat 32 %i = OpTypeImage %f 2D 0 0 0 1 Unknown
    %s = OpTypeSampledImage %i %p = OpTypePointer UniformConstant %s %v = OpVariable %p UniformConstant`);
  const box = project({ "in/a.spv": bytesOf(sampled) });
  const split = "edit --split-samplers in --out-dir out";
  const first = box.spirts(split);
  expect(first.stderr).toContain("has its sampler at");
  expect([box.spirts(split), box.worked(`spirts ${split}`)]).toEqual([first, []]);
  const stats = "spirts opt --stats in --out-dir out";
  expect([box.worked(stats), box.worked(stats)]).toEqual([["in/a.spv"], ["in/a.spv"]]);
});

test("a large batch that is repeated loads no command, until anything changes", async () => {
  const box = project({
    flags: "--strip-debug",
    ...Object.fromEntries(Array.from({ length: 100 }, (_, n) => [`in/deep/${n}.spv`, binary])),
  });
  const line = "spirts opt -Oconfig=flags in --out-dir out";
  box.write(
    "unloadable.cjs",
    `const { prototype } = require("node:module");
    const load = prototype.require;
    prototype.require = function (id) { return /commands/.test(id) ? process.exit(9) : load.call(this, id); };`,
  );
  const changes = [
    [() => {}, 100],
    [() => box.write("in/deep/new.spv", binary), 1],
    [() => box.write("out/deep/7.spv", "edited"), 1],
    [() => box.write("in/deep/7.spv", box.read("out/deep/7.spv")), 1],
    [() => box.write("flags", "--compact-ids"), 101],
  ];
  for (const [change, count] of changes) {
    change();
    expect(box.worked(line)).toHaveLength(count);
    await sleep(30);
    box.shell(line);
    expect(box.shell(`export NODE_OPTIONS='-r ./unloadable.cjs'; ${line}`)).toEqual(done());
  }
});
