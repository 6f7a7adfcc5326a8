import { fileURLToPath } from "node:url";
import ts from "typescript";
import { beforeAll, expect, test } from "vitest";

const pathOf = (name) => fileURLToPath(new URL(name, import.meta.url));
let program: ts.Program;

beforeAll(() => {
  const options = {
    strict: true,
    noEmit: true,
    target: ts.ScriptTarget.ES2023,
    module: ts.ModuleKind.NodeNext,
    types: [],
  };
  program = ts.createProgram([pathOf("slips.ts"), pathOf("no-sampler.ts")], options);
}, 60_000);

function problemsIn(name) {
  const file = program.getSourceFile(pathOf(name));
  return program.getSemanticDiagnostics(file).map(({ start, length, messageText }) => ({
    line: file.getLineAndCharacterOfPosition(start).line + 1,
    at: file.text.slice(start, start + length),
    message: ts.flattenDiagnosticMessageText(messageText, "\n"),
  }));
}

test("the type checker catches the usual slips, and passes the rest", { timeout: 60_000 }, () => {
  expect(problemsIn("slips.ts")).toEqual([]);
});

test("sampling without a sampler blames the texture, and says what to do", { timeout: 60_000 }, () => {
  const problems = problemsIn("no-sampler.ts");
  // Where two overloads fail at different arguments, TypeScript marks the method and lists both.
  expect(problems.map(({ at }) => at)).toEqual([...Array(5).fill("texture"), "imageSampleImplicitLod"]);
  for (const { message } of problems)
    expect(message).toMatch(/Argument of type 'Value<(Texel|ImageType).*needs a sampler: use b.sampledImage/);
});

test("every overload of a generated method has a line of help", () => {
  const file = program.getSourceFile(pathOf("../../src/builder/generated/instructions.ts"));
  const methods = file.statements.filter(ts.isInterfaceDeclaration).flatMap(({ members }) => [...members]);
  const helpOf = (method) => ts.getJSDocCommentsAndTags(method)[0]?.comment;
  expect(methods.filter((it) => !helpOf(it)).map((it) => it.name.getText(file))).toEqual([]);
  expect(helpOf(methods.findLast((it) => it.name.getText(file) === "imageDrefGather"))).toBe(
    "`OpImageDrefGather` takes Sampled Image, Coordinate, Dref, Image Operands (optional). Needs the capability Shader.",
  );
});
