// Compiling a large command takes longer than running it on a shader, so the build stores V8's bytecode beside it.
// V8 ignores the bytecode of another version, and compiles the source as usual.
import { readFileSync, writeFileSync } from "node:fs";
import { basename } from "node:path";
import { setFlagsFromString } from "node:v8";
import { Script } from "node:vm";

/** Puts in place of a CommonJS bundle a file that runs it from its bytecode. */
export function precompile(path) {
  const stem = path.replace(/\.cjs$/, "");
  const source = `(function (module, require) {${readFileSync(path, "utf8")}\n})`;
  setFlagsFromString("--no-lazy");
  const script = new Script(source);
  setFlagsFromString("--lazy");
  writeFileSync(`${stem}.source`, source);
  writeFileSync(`${stem}.bytecode`, script.createCachedData());
  writeFileSync(
    path,
    `const { readFileSync } = require("node:fs");
const { Script } = require("node:vm");
const filename = __dirname + "/${basename(stem)}.source";
const cachedData = readFileSync(__dirname + "/${basename(stem)}.bytecode");
new Script(readFileSync(filename, "utf8"), { filename, cachedData }).runInThisContext()(module, require);
`,
  );
}
