import { fileURLToPath } from "node:url";
import ts from "typescript";
import { expect, test } from "vitest";

test("the type checker catches the usual slips, and passes the rest", { timeout: 60_000 }, () => {
  const path = fileURLToPath(new URL("slips.ts", import.meta.url));
  const options = {
    strict: true,
    noEmit: true,
    target: ts.ScriptTarget.ES2023,
    module: ts.ModuleKind.NodeNext,
    types: [],
  };
  const program = ts.createProgram([path], options);
  const file = program.getSourceFile(path);
  const problems = program.getSemanticDiagnostics(file).map(({ start, messageText }) => {
    return `${file.getLineAndCharacterOfPosition(start).line + 1}: ${ts.flattenDiagnosticMessageText(messageText, "\n")}`;
  });
  expect(problems).toEqual([]);
});
