import { spawnSync } from "node:child_process";
import * as fs from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { inject, onTestFinished } from "vitest";
import { assemble, disassemble } from "../../src/index.js";

export const command = inject("command");
export const bytesOf = (words) => Buffer.from(words.buffer, words.byteOffset, words.byteLength);
export const source = fs.readFileSync("examples/square.spvasm", "utf8");
export const binary = bytesOf(assemble(source));
export const text = disassemble(binary);
/** Its text is far more than a pipe holds. */
export const big = bytesOf(assemble("OpNop\n".repeat(50_000)));

/** A folder that holds `files` for one test, and ways to run the command in it. */
export function sandbox(files = {}, { unprivileged = false } = {}) {
  const cwd = fs.mkdtempSync(join(tmpdir(), "spirts-cli-"));
  onTestFinished(() => fs.rmSync(cwd, { recursive: true }));
  const path = (name) => join(cwd, name);
  for (const [name, data] of Object.entries(files)) {
    fs.mkdirSync(dirname(path(name)), { recursive: true });
    fs.writeFileSync(path(name), data);
  }
  // Root reads and writes any file, so a test of permissions runs the command as nobody.
  const user = unprivileged && process.getuid() === 0 ? { uid: 65534, gid: 65534 } : {};
  for (const name of user.uid ? [".", ...fs.readdirSync(cwd, { recursive: true })] : [])
    fs.chownSync(path(name), user.uid, user.gid);
  const env = { PATH: process.env.PATH, NODE: process.execPath, SPIRTS: command };
  function run(program, args, input) {
    const { status, stdout, stderr } = spawnSync(program, args, {
      cwd,
      env,
      input,
      ...user,
      maxBuffer: Infinity,
      timeout: 50_000,
    });
    return { status, stdout: stdout.toString(), stderr: stderr.toString() };
  }
  return {
    path,
    read: (name) => fs.readFileSync(path(name)),
    /** Leaves out a batch's record of what is fresh. */
    list: (folder = ".") =>
      fs
        .readdirSync(path(folder), { recursive: true })
        .filter((name) => !name.endsWith(".spirts-fresh"))
        .sort(),
    /** Splits `line` at spaces, and expands nothing. */
    spirts: (line, input) => run(process.execPath, [command, ...line.split(" ").filter(Boolean)], input),
    shell: (script) =>
      run("bash", ["--norc", "-c", `set -o pipefail; spirts() { "$NODE" "$SPIRTS" "$@"; }; ${script}`]),
  };
}

export const done = (stdout = "") => ({ status: 0, stdout, stderr: "" });
