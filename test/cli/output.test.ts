import { spawnSync } from "node:child_process";
import { chmodSync, lstatSync, statSync, symlinkSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { assemble, disassemble } from "../../src/index.js";
import { big, binary, done, sandbox, source, text } from "./sandbox.js";

test("a file is replaced through its link, and keeps its permissions", () => {
  const box = sandbox({ "a.spv": binary, old: "old" });
  chmodSync(box.path("old"), 0o600);
  for (const target of ["old", "new"]) {
    symlinkSync(target, box.path(`to-${target}`));
    expect(box.spirts(`dis a.spv --color -o to-${target}`)).toEqual(done());
    expect(lstatSync(box.path(`to-${target}`)).isSymbolicLink()).toBe(true);
    expect(box.read(target).toString()).toBe(text);
  }
  expect(statSync(box.path("old")).mode & 0o777).toBe(0o600);
});

test("a named pipe is written to, not replaced", () => {
  const box = sandbox({ "a.spv": binary });
  expect(box.shell("mkfifo pipe; cat pipe & spirts dis a.spv -o pipe && wait && test -p pipe")).toEqual(done(text));
});

test("-o /dev/stdout keeps what a redirection has written", () => {
  const box = sandbox({ "a.spv": binary, log: "before\n" });
  expect(box.shell("spirts dis a.spv -o /dev/stdout >> log; cat log")).toEqual(done(`before\n${text}`));
});

test("a reader that leaves early ends the command quietly", () => {
  expect(sandbox({ "big.spv": big }).shell("spirts dis big.spv | head -1")).toEqual(done("; SPIR-V\n"));
});

test("non-blocking pipes are waited for", () => {
  // Opening Node's own streams makes the descriptors non-blocking.
  const box = sandbox({ "big.spv": big, "open.cjs": "process.stdin; process.stdout;" });
  const script = '(sleep 0.5; cat big.spv) | "$NODE" -r ./open.cjs "$SPIRTS" dis | (sleep 1; cat)';
  expect(box.shell(script)).toEqual(done(disassemble(big)));
});

describe.runIf(spawnSync("script", ["--version"]).status === 0)("on a terminal", () => {
  const files = { "a.spv": assemble('OpSourceExtension "\x1b[2J"'), "a.spvasm": source };
  const onTerminal = (line, env = "") =>
    sandbox(files).shell(`${env} script -qec '"$NODE" "$SPIRTS" ${line}' typescript`);

  test("there is colour, and no control character from the module", () => {
    const { stdout } = onTerminal("dis a.spv");
    expect(stdout).toContain("\x1b[0m");
    expect(stdout).not.toContain("\x1b[2J");
  });

  test("NO_COLOR holds unless --color is given", () => {
    expect(onTerminal("dis a.spv", "NO_COLOR=1").stdout).not.toContain("\x1b");
    expect(onTerminal("dis a.spv --color", "NO_COLOR=1").stdout).toContain("\x1b[0m");
  });

  test("a binary is refused", () => expect(onTerminal("as a.spvasm -o -").status).toBe(2));

  test("a batch tells what it did", () => {
    expect(onTerminal("dis . --out-dir out", "TERM=xterm").stdout).toContain("wrote 1 file");
  });
});
