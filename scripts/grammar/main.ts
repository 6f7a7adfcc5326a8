// Rebuilds every generated file from SPIRV-Headers:  npm run generate -- HEADERS/include/spirv
// With --check it writes nothing, and fails unless the tables hold all that those headers do.
import { mkdirSync, writeFileSync } from "node:fs";
import { dirname } from "node:path";
import { parseArgs } from "node:util";
import { builderFile } from "./builder.js";
import { operandsFile } from "./operands.js";
import { opsFile } from "./ops.js";
import { readGrammar } from "./read.js";
import { enumObjectsFile, enumsFile, kindsFile, tablesFile } from "./tables.js";

const { values, positionals } = parseArgs({
  options: { check: { type: "boolean", default: false } },
  allowPositionals: true,
});
if (positionals.length !== 1) {
  console.error("usage: npm run generate -- [--check] HEADERS/include/spirv");
  process.exit(2);
}

const grammar = readGrammar(positionals[0], values.check);
const notice = [
  "Generated from the Khronos SPIR-V grammar by `npm run generate`. Do not edit.",
  "",
  ...grammar.core.copyright,
]
  .map((line) => `// ${line}`.trimEnd())
  .join("\n");

const files = {
  "src/spec/generated/enums.ts": enumsFile,
  "src/spec/generated/enum-objects.ts": enumObjectsFile,
  "src/spec/generated/kinds.ts": kindsFile,
  "src/spec/generated/tables.ts": tablesFile,
  "src/spec/generated/ops.ts": opsFile,
  "src/ir/generated/operands.ts": operandsFile,
  "src/builder/generated/instructions.ts": builderFile,
};
const texts = Object.entries(files).map(([path, textOf]) => [path, `${notice}\n\n${textOf(grammar)}`]);
if (values.check) {
  // This reads the tables, which writing them must not depend on.
  const { missingFromTables } = await import("./check.js");
  const missing = missingFromTables(grammar);
  for (const it of missing) console.error(`the tables lack ${it}`);
  process.exitCode = missing.length > 0 ? 1 : 0;
} else {
  for (const [path, text] of texts) {
    mkdirSync(dirname(path), { recursive: true });
    writeFileSync(path, text);
  }
}
