// Every command, where files and pipes go wrong. Nothing is lost, and nothing half-written or temporary is left.
import { spawn } from "node:child_process";
import { once } from "node:events";
import * as fs from "node:fs";
import { describe, expect, test } from "vitest";
import { assemble } from "../../src/index.js";
import { shader } from "../support/validate.js";
import { binary, bytesOf, command, done, sandbox, source } from "./sandbox.js";

interface Subject {
  readonly name: string;
  /** All that comes before the input. */
  readonly line: string;
  readonly input: string;
}

const subjects: Subject[] = [
  ...["as", "cfg", "diff other.spv", "dis", "edit --strip", "inspect", "ir", "link", "opt", "reflect"],
  ...["reflect --pipeline", "val --json", "lint --json", "wgsl", "run --set numbers=4"],
].map((line) => ({ name: line.split(" ")[0], line, input: line === "as" ? "a.spvasm" : "a.spv" }));

const onlyChecks = (name: string) => name === "val" || name === "lint";
const writers = subjects.filter(({ name }) => !onlyChecks(name));
const inPlace = writers.filter(({ name }) => ["edit", "opt"].includes(name));
const batches = writers.filter(({ line }) => !/^(diff|link|run)|--pipeline/.test(line));
const toStdout = ({ name, line, input }: Subject) => `spirts ${line} ${input}${onlyChecks(name) ? "" : " -o -"}`;

const files = { "a.spv": binary, "a.spvasm": source, "other.spv": bytesOf(assemble(shader({}))), out: "old" };
const failure = (stderr: string) => ({ status: 1, stdout: "", stderr });

function expectUntouched(box: ReturnType<typeof sandbox>, others: string[] = []) {
  expect(box.list()).toEqual([...Object.keys(files), ...others].sort());
  for (const [name, data] of Object.entries(files)) expect(box.read(name)).toEqual(Buffer.from(data));
}

test("every command is among these", () => {
  const names = fs.readdirSync("src/cli/commands").map((file) => file.replace(".ts", ""));
  // `permute` has no single output. Its own tests cover what it adds to a batch.
  expect([...new Set(subjects.map(({ name }) => name)), "permute"].sort()).toEqual(names.sort());
});

describe("a full disk", () => {
  const FULL = "<stdout>: error: cannot write: no space left on device\n";
  const onLinux = test.runIf(fs.existsSync("/dev/full"));
  /** Files may grow to no size at all. Pipes are not limited. */
  const LIMITED = "ulimit -f 0; spirts";

  onLinux.each(subjects)("behind the standard output of $line", (subject) => {
    expect(sandbox(files).shell(`${toStdout(subject)} > /dev/full`)).toEqual(failure(FULL));
  });

  onLinux.each(["--help", "--version", "val --help", "inspect a.spv --no-open"])("behind '%s'", (line) => {
    expect(sandbox(files).shell(`spirts ${line} > /dev/full`)).toEqual(failure(FULL));
  });

  onLinux("behind standard error changes no outcome", () => {
    const box = sandbox(files);
    const script = "for line in 'val out' nonsense 'dis out a.spv --out-dir new'; do spirts $line; echo $?; done";
    expect(box.shell(`${script} 2> /dev/full`)).toEqual(done("1\n2\n1\n"));
    expect(box.list("new")).toEqual(["a.spvasm"]);
  });

  test.each(writers)("keeps the old output of $line", ({ line, input }) => {
    const box = sandbox(files);
    const result = box.shell(`${LIMITED} ${line} ${input} -o out`);
    expect(result).toEqual(failure("out: error: cannot write: file too large\n"));
    expectUntouched(box);
  });

  test("keeps the old output when the write fails halfway", () => {
    const box = sandbox(files);
    expect(box.shell("ulimit -f 8; spirts inspect a.spv -o out").status).toBe(1);
    expectUntouched(box);
  });

  test.each(inPlace)("keeps the input that $line would replace", ({ line }) => {
    const box = sandbox(files);
    expect(box.shell(`${LIMITED} ${line} a.spv -o a.spv`).status).toBe(1);
    expectUntouched(box);
  });

  test.each(batches)("leaves no file of a batch of $line", ({ line, input }) => {
    const box = sandbox(files);
    const result = box.shell(`${LIMITED} ${line} ${input} --out-dir new`);
    expect(result).toEqual(failure(expect.stringMatching(/^new\/a\.\w+: error: cannot write: file too large\n$/)));
    expectUntouched(box, ["new"]);
  });
});

test.each(subjects)("a closed pipe ends $line quietly", (subject) => {
  // The only reader, descriptor 3, is closed before the command starts.
  expect(sandbox(files).shell(`mkfifo pipe; exec 3<> pipe 4> pipe 3<&-; ${toStdout(subject)} >&4`)).toEqual(done());
});

describe("an internal error", () => {
  /** Makes the work on each file named bad.* end in an error that nothing expects. */
  const FAULT = `const fs = require("node:fs");
    const { openSync } = fs;
    fs.openSync = (path, ...rest) => {
      if (/bad\\./.test(path)) throw new TypeError("no such \\x1b" + "x".repeat(5000) + "\\nmore");
      return openSync(path, ...rest);
    };`;
  const FAULTY = "export NODE_OPTIONS='-r ./fault.cjs'; spirts";
  const report = (file: string) =>
    `${file}: error: internal error: TypeError: no such \\\\x1bx{1,200}\n  This is a fault.*\n`;
  const told = (pattern: string) => ({ status: 1, stderr: expect.stringMatching(new RegExp(`^${pattern}$`)) });

  test.each(subjects)("is two lines against the input of $line", (subject) => {
    const box = sandbox({ ...files, "fault.cjs": FAULT, "bad.spv": binary });
    expect(box.shell(toStdout({ ...subject, input: "bad.spv" }).replace("spirts", FAULTY))).toMatchObject(
      told(report("bad.spv")),
    );
  });

  test.each(batches)("does not stop a batch of $line", ({ line, input }) => {
    const inputs = ["a", "bad", "c"].map((name) => [`in/${input.replace("a", name)}`, files[input]]);
    const box = sandbox({ "fault.cjs": FAULT, ...Object.fromEntries(inputs) });
    expect(box.shell(`${FAULTY} ${line} in --out-dir new`)).toMatchObject(
      told(`${report(inputs[1][0])}1 of 3 files failed\n`),
    );
    expect(box.list("new")).toHaveLength(2);
  });

  test.each(["val in", "diff in in", "link in", "reflect --pipeline in"])("does not stop '%s'", (line) => {
    const box = sandbox({ "fault.cjs": FAULT, "in/1.bad.spv": binary, "in/2.bad.spv": binary });
    expect(box.shell(`${FAULTY} ${line}`)).toMatchObject(
      told(`${report("in/1.bad.spv")}${report("in/2.bad.spv")}(2 of 2 files failed\n)?`),
    );
  });

  test.each([
    ["throws", 'throw new TypeError("no such")', "TypeError: no such"],
    ["runs out of memory", "for (const all = []; ; ) all.push(Array(1000).fill(0))", ".*memory"],
  ])("fails one file of a thread that %s", (_, fault, cause) => {
    // The main thread waits at its first file until the worker is at one, which goes wrong.
    const preload = `const fs = require("node:fs");
      const { openSync } = fs;
      fs.openSync = (path, ...rest) => {
        if (/^in/.test(path) && require("node:worker_threads").isMainThread) while (!fs.existsSync("struck"));
        else if (/^in/.test(path) && !fs.existsSync("struck")) { fs.mkdirSync("struck"); ${fault}; }
        return openSync(path, ...rest);
      };`;
    const box = sandbox({ "fault.cjs": preload, "in/a.spv": binary, "in/b.spv": binary, "in/c.spv": binary });
    const script = "export NODE_OPTIONS='-r ./fault.cjs --max-old-space-size=32'; spirts dis in --out-dir new -j 2";
    expect(box.shell(script)).toMatchObject(
      told(`in/[ab].spv: error: internal error: ${cause}\n  This is a fault.*\n1 of 3 files failed\n`),
    );
    expect(box.list("new")).toHaveLength(2);
  });
});

describe("an output folder among the inputs", () => {
  test.each(batches)("is left out by $line", ({ line, input }) => {
    const box = sandbox({ [`in/${input}`]: files[input], [`in/deep/build/old/${input}`]: files[input] });
    fs.symlinkSync("deep/build", box.path("in/link"));
    for (const argument of ["in", "in", "in/**/*"]) {
      expect(box.spirts(`${line} ${argument} --out-dir in/deep/../deep/build`)).toEqual(done());
      expect(box.list("in/deep/build")).toEqual([expect.stringMatching(/^a\./), "old", `old/${input}`]);
    }
  });

  test.each(["in", "in/*.spv", "in/a.spv"])("is read where '%s' starts in it", (argument) => {
    const box = sandbox({ "in/a.spv": binary });
    expect(box.spirts(`dis ${argument} --out-dir in`)).toEqual(done());
    expect(box.list("in")).toEqual(["a.spv", "a.spvasm"]);
  });
});

describe.runIf(process.getuid?.() === 0)("a replaced file", () => {
  function give(path: string, uid: number, gid: number, mode: number) {
    fs.chownSync(path, uid, gid);
    fs.chmodSync(path, mode);
  }
  function rightsOf(path: string) {
    const { uid, gid, mode } = fs.statSync(path);
    return [uid, gid, mode & 0o7777];
  }

  test.each(writers)("keeps its owner, group and mode under $line", ({ line, input }) => {
    const box = sandbox(files);
    give(box.path("out"), 1234, 5678, 0o2750);
    expect(box.spirts(`${line} ${input} -o out`)).toEqual(done());
    expect(box.read("out").toString()).not.toBe("old");
    expect(rightsOf(box.path("out"))).toEqual([1234, 5678, 0o2750]);
  });

  test("keeps them in a batch", () => {
    const box = sandbox({ ...files, "new/a.spv": "old" });
    give(box.path("new/a.spv"), 1234, 5678, 0o640);
    expect(box.spirts("opt a.spv --out-dir new")).toEqual(done());
    expect(rightsOf(box.path("new/a.spv"))).toEqual([1234, 5678, 0o640]);
  });

  test("gives no new rights where the user may not keep its owner and group", () => {
    const box = sandbox(files, { unprivileged: true });
    give(box.path("out"), 1234, 5678, 0o6676);
    expect(box.spirts("dis a.spv -o out")).toEqual(done());
    expect(rightsOf(box.path("out"))).toEqual([65534, 65534, 0o666]);
  });
});

describe("a file that may not be", () => {
  test.each(subjects)("read is named by $line", ({ name, line, input }) => {
    const box = sandbox(files, { unprivileged: true });
    fs.chmodSync(box.path(input), 0);
    const { status, stderr } = box.spirts(`${line} ${input}${onlyChecks(name) ? "" : " -o out"}`);
    expect([status, stderr]).toEqual([1, `${input}: error: cannot read: permission denied\n`]);
    fs.chmodSync(box.path(input), 0o644);
    expectUntouched(box);
  });

  test.each(writers)("written is kept by $line", ({ line, input }) => {
    const box = sandbox(files, { unprivileged: true });
    fs.chmodSync(box.path("out"), 0o444);
    expect(box.spirts(`${line} ${input} -o out`)).toEqual(failure("out: error: cannot write: permission denied\n"));
    expectUntouched(box);
  });

  test("read, or such a folder, does not stop a batch", () => {
    const box = sandbox({ "in/a.spv": binary, "in/b/c.spv": binary, "in/d.spv": binary }, { unprivileged: true });
    const { status, stderr } = box.shell(
      "chmod 0 in/a.spv in/b; trap 'chmod 755 in/b' EXIT; spirts dis in --out-dir new",
    );
    const denied = ": error: cannot read: permission denied\n";
    expect([status, stderr]).toEqual([1, `in/b${denied}in/a.spv${denied}2 of 3 files failed\n`]);
    expect(box.list("new")).toEqual(["d.spvasm"]);
  });
});

describe("an output that is an input", () => {
  const refusal = { status: 2, stdout: "", stderr: expect.stringContaining("would overwrite the input") };

  test.each(writers.filter((it) => !inPlace.includes(it)))("is refused by $line", ({ line, input }) => {
    const box = sandbox(files);
    fs.symlinkSync(input, box.path("soft"));
    fs.linkSync(box.path(input), box.path("hard"));
    for (const output of [input, "soft", "hard"]) expect(box.spirts(`${line} ${input} -o ${output}`)).toEqual(refusal);
    expect(box.shell(`spirts ${line} - -o ${input} < soft`)).toEqual(refusal);
    expectUntouched(box, ["hard", "soft"]);
  });

  test.each(subjects)("through a redirection is refused by $line", (subject) => {
    const box = sandbox(files);
    expect(box.shell(`${toStdout(subject)} >> ${subject.input}`)).toEqual(refusal);
    expectUntouched(box);
  });

  test.each(inPlace)("is replaced whole by $line, and its other hard links keep what they had", ({ line }) => {
    const box = sandbox(files);
    fs.symlinkSync("a.spv", box.path("soft"));
    fs.linkSync(box.path("a.spv"), box.path("hard"));
    for (const output of ["out", "soft"]) expect(box.spirts(`${line} a.spv -o ${output}`)).toEqual(done());
    expect(box.read("out")).not.toEqual(binary);
    expect([box.read("a.spv"), box.read("hard")]).toEqual([box.read("out"), binary]);
  });

  test.each(batches)("stops a batch of $line, as do two inputs with one output", ({ line, input }) => {
    const box = sandbox({ ...files, [`twin/${input}`]: files[input] });
    const clash = box.spirts(`${line} ${input} twin --out-dir new`);
    expect(clash).toEqual({ ...refusal, stderr: expect.stringContaining("would both be written") });
    expect(box.spirts(`${line} ${input} --out-dir new`)).toEqual(done());
    const output = `new/${box.list("new")[0]}`;
    for (const link of [fs.linkSync, fs.symlinkSync]) {
      fs.rmSync(box.path(output));
      link(box.path(input), box.path(output));
      expect(box.spirts(`${line} ${input} --out-dir new`)).toEqual(refusal);
    }
    expectUntouched(box, ["new", output, "twin", `twin/${input}`]);
  });
});

describe.each(["SIGINT", "SIGTERM"] as const)("%s", (signal) => {
  const COUNT = 2000;
  const longText = shader({ body: Array.from({ length: 1500 }, (_, n) => `%v${n} = OpIAdd %u32 %u1 %u1`).join("\n") });
  const long = { "a.spvasm": longText, "a.spv": bytesOf(assemble(longText)) };

  function start(box: ReturnType<typeof sandbox>, line: string) {
    const child = spawn(process.execPath, [command, ...line.split(" ")], { cwd: box.path(".") });
    return { child, ended: Promise.all([once(child, "exit"), child.stderr.toArray().then((parts) => parts.join(""))]) };
  }

  test.each(batches)(
    "in a batch of $line leaves only whole files, and says how far it got",
    async ({ line, input }) => {
      const box = sandbox({ [input]: long[input] });
      for (const folder of ["in", "new"]) fs.mkdirSync(box.path(folder));
      for (let n = 0; n < COUNT; n++) fs.linkSync(box.path(input), box.path(`in/${COUNT + n}${input}`));
      const watcher = fs.watch(box.path("new"));
      const { child, ended } = start(box, `${line} in --out-dir new -j 2`);
      await once(watcher, "change");
      watcher.close();
      child.kill(signal);
      const outcome = await ended;

      const written = box.list("new");
      const message = written.length < COUNT ? `stopped after ${written.length} of ${COUNT} files\n` : "";
      expect(outcome).toEqual([[null, signal], message]);
      expect(box.spirts(`${line} in/${COUNT}${input} -o whole`)).toEqual(done());
      expect(written.filter((name) => !/^\d+a\.\w+$/.test(name))).toEqual([]);
      const sizes = new Set(written.map((name) => fs.statSync(box.path(`new/${name}`)).size));
      expect([...sizes]).toEqual([box.read("whole").length]);
    },
  );

  test.each(subjects)("ends $line at once while it waits for input", async ({ name, line }) => {
    const box = sandbox(files);
    box.shell("mkfifo pipe");
    const { child, ended } = start(box, `${line} pipe${onlyChecks(name) ? "" : " -o out"}`);
    const writer = await fs.promises.open(box.path("pipe"), "w");
    child.kill(signal);
    expect(await ended).toEqual([[null, signal], ""]);
    await writer.close();
    expectUntouched(box, ["pipe"]);
  });
});
