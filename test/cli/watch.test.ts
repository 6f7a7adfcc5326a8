import { spawn } from "node:child_process";
import { once } from "node:events";
import * as fs from "node:fs";
import { createInterface } from "node:readline";
import { setTimeout as sleep } from "node:timers/promises";
import { expect, onTestFinished, test } from "vitest";
import { assemble, disassemble } from "../../src/index.js";
import { binary, bytesOf, command, sandbox, source, text } from "./sandbox.js";

const other = bytesOf(assemble("OpNop"));
const DONE = "done; watching for changes\n";

function watching(line, files) {
  const box = sandbox(files);
  const child = spawn(process.execPath, [command, ...line.split(" "), "--watch"], { cwd: box.path(".") });
  onTestFinished(() => void child.kill("SIGKILL"));
  const lines = createInterface(child.stderr)[Symbol.asyncIterator]();
  /** What the next run prints. */
  async function run() {
    let told = "";
    while (!told.endsWith("watching for changes\n")) {
      const { done, value } = await lines.next();
      if (done) throw new Error(`the watch ended: ${told}`);
      told += `${value}\n`;
    }
    return told;
  }
  /** As editors do it. */
  function save(name, data) {
    fs.writeFileSync(box.path("saved.tmp"), data);
    fs.renameSync(box.path("saved.tmp"), box.path(name));
    return run();
  }
  /** Checks that no further run comes, and that Ctrl+C ends the watch. */
  async function interrupt() {
    await sleep(250);
    child.kill("SIGINT");
    expect(await once(child, "exit")).toEqual([null, "SIGINT"]);
    expect((await lines.next()).value).toBeUndefined();
  }
  return { ...box, run, save, interrupt };
}

test.each(["in", "in/**/*.spv"])("follows new, bad and deleted files in '%s'", async (input) => {
  const box = watching(`dis ${input} --out-dir in/out -j 2`, { "in/a.spv": binary, "in/z.spv": binary });
  expect(await box.run()).toBe(DONE);
  fs.mkdirSync(box.path("in/new"));
  expect(await box.save("in/new/b.spv", other)).toBe(DONE);
  expect(box.read("in/out/new/b.spvasm").toString()).toBe(disassemble(other));
  expect(await box.save("in/a.spv", "bad")).toMatch(/^in\/a.spv.*error.*\nfailed; /s);
  fs.rmSync(box.path("in/a.spv"));
  expect(await box.run()).toBe(DONE);
  expect(box.read("in/out/a.spvasm").toString()).toBe(text);
  await box.interrupt();
});

test("outputs beside their inputs start no run", async () => {
  const box = watching("as in --out-dir in", { "in/a.spvasm": source });
  expect(await box.run()).toBe(DONE);
  expect(await box.save("in/a.spvasm", "OpNop")).toBe(DONE);
  expect(box.read("in/a.spv")).toEqual(other);
  await box.interrupt();
});

test("a single input may be missing at first", async () => {
  const box = watching("dis a.spv -o a.txt", {});
  expect(await box.run()).toContain("a.spv: error: cannot read");
  expect(await box.save("a.spv", binary)).toBe(DONE);
  expect(box.read("a.txt").toString()).toBe(text);
  await box.interrupt();
});

test("a file of flags is watched, and a wrong flag in it ends nothing", async () => {
  const box = watching("opt -Oconfig=flags in --out-dir out", { "in/a.spv": binary, flags: "-O" });
  expect(await box.run()).toBe(DONE);
  expect(await box.save("flags", "--nonsense")).toContain("there is no option --nonsense");
  expect(await box.save("flags", "--strip-debug")).toBe(DONE);
  expect(disassemble(box.read("out/a.spv"))).not.toContain("OpName");
});

test.each(["val in", "link in", "diff in in"])("'%s' runs again", async (line) => {
  const box = watching(line, { "in/a.spv": binary });
  expect(await box.run()).toBe(DONE);
  expect(await box.save("in/a.spv", Buffer.alloc(24))).toMatch(/in\/a.spv.*error.*failed; /s);
});

test.each([
  ["dis", "cannot watch standard input"],
  ["val -", "cannot watch standard input"],
  ["opt a.spv -o a.spv", "would overwrite the input"],
  ["dis a.spv a.spv", "need --out-dir"],
  ["inspect a.spv", "--watch needs -o"],
])("refuses '%s'", (line, message) => {
  const result = sandbox({ "a.spv": binary }).spirts(`${line} --watch`);
  expect(result).toMatchObject({ status: 2, stderr: expect.stringContaining(message) });
});
