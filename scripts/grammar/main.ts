// Rebuilds every generated file from SPIRV-Headers:  npm run generate -- HEADERS/include/spirv
import { mkdirSync, writeFileSync } from "node:fs";
import { dirname } from "node:path";
import { builderFile } from "./builder.js";
import { opsFile } from "./ops.js";
import { readGrammar } from "./read.js";
import { enumObjectsFile, enumsFile, kindsFile, tablesFile } from "./tables.js";

if (process.argv.length !== 3) {
  console.error("usage: npm run generate -- HEADERS/include/spirv");
  process.exit(2);
}

const grammar = readGrammar(process.argv[2]);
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
  "src/build/generated/instructions.ts": builderFile,
};
for (const [path, textOf] of Object.entries(files)) {
  mkdirSync(dirname(path), { recursive: true });
  writeFileSync(path, `${notice}\n\n${textOf(grammar)}`);
}
