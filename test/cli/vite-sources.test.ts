// Sources, joined imports and edits. The "sources" here are assembly, so that no native compiler is needed.
import * as fs from "node:fs";
import { setTimeout } from "node:timers/promises";
import { expect, test, vi } from "vitest";
import { assemble, disassemble } from "../../src/index.js";
import { bytesOf } from "./sandbox.js";
import { plugin, project, SHADER, source } from "./vite-project.js";

/** Reads `include NAME`, and puts each macro's value in place of its name. */
function compile({ file, defines }) {
  const dependencies = [];
  let text = fs.readFileSync(file, "utf8").replace(/^include (.*)/m, (_, name) => {
    dependencies.push(file.replace(/[^/]*$/, name));
    return fs.readFileSync(dependencies[0], "utf8");
  });
  for (const [name, value] of Object.entries(defines)) text = text.replace(name, value);
  if (text.includes("oops")) throw new Error(`${dependencies[0] ?? file}:2:3: error: oops\u001b[2J`);
  return { spirv: assemble(text), dependencies, warnings: text.includes("hmm") ? `${file}:1: warning: hmm` : "" };
}

const withConstant = source
  .replace("OpDecorate", 'OpName %taps "taps"\nOpDecorate %taps SpecId 7\nOpDecorate')
  .replace(/%float = OpTypeFloat 32/, "$&\n%taps = OpSpecConstant %float 3");
const exporting = (specifier) => ({ "entry.js": `export * from "${specifier}";` });

test("an import gives macros to the compiler, and gets declarations of its own", async () => {
  const app = project(
    { ...exporting("./a.frag+SLOT=5+NAMED"), "a.frag": `; hmm\n${source.replace("Binding 0", "Binding SLOT")}` },
    { compile },
  );
  expect((await app.load("entry.js")).reflection.bindings[0].binding).toBe(5);
  expect(app.read("a.frag+SLOT=5+NAMED.d.ts").toString()).toContain('"binding":5');
  expect(app.warnings.join()).toContain("warning: hmm");
});

test("joined stages export a block that they share once", async () => {
  const files = { "b/other.spv": bytesOf(assemble(source)), "third.spvasm": source.replace('"strength"', '"gain"') };
  const app = project({ ...exporting(`./${SHADER}+b/other.spv+third.spvasm`), ...files });
  const shader = await app.load("entry.js");
  expect(shader.stages.map(({ words }) => words[0])).toEqual([0x07230203, 0x07230203, 0x07230203]);
  expect(Object.keys(shader).filter((name) => name.startsWith("write"))).toEqual(["writeTint", "writeTint_2"]);
  expect(fs.existsSync(app.path(`${SHADER}+b/other.spv+third.spvasm.d.ts`))).toBe(true);
});

test.each([
  [`./${SHADER}+nothing.spv`, /there is no .*nothing\.spv/],
  [`./${SHADER}+notes.txt`, /"notes.txt" is neither a shader nor a macro/],
  ["./bad.frag", /bad\.frag:2:3: error: oops\\x1b/],
])("importing %s fails with the reason", async (specifier, message) => {
  await expect(
    project({ ...exporting(specifier), "bad.frag": "\n  oops" }, { compile }).load("entry.js"),
  ).rejects.toThrow(message);
});

test.each([
  ["a.frag", "glslang is not on PATH; install the package glslang"],
  ["a.hlsl", "dxc is not on PATH; get a release of"],
  ["a.slang", "slangc is not on PATH; get a release of"],
])("with no compiler for %s, the error says how to get one", async (name, message) => {
  vi.stubEnv("PATH", "");
  const loading = project({ [name]: "" }).load(name);
  await expect(loading.finally(vi.unstubAllEnvs)).rejects.toThrow(message);
});

test.each([
  ["dxc", "a.frag.hlsl", ["-spirv -fspv-target-env=vulkan1.1 -fspv-debug=line -T ps_6_0 -E main -DN=2 -Fo", "-MD -MF"]],
  ["dxc", "a.hlsl", ["-T lib_6_3 -DN=2"]],
  ["slang", "a.slang", ["-target spirv -profile spirv_1_3 -fvk-use-entrypoint-name -O0 -g1 -DN=2 -depfile"]],
])("%s gets its flags for %s", async (compiler, name, parts) => {
  const app = project(
    { ...exporting(`./${name}+N=2`), [name]: "", "made.spv": bytesOf(assemble(source)) },
    { compile: plugin[compiler]({ path: "stand-in.cjs" }) },
  );
  const program = `#!${process.execPath}
    const fs = require("fs"), args = process.argv.slice(2);
    const after = (...flags) => args[args.findIndex((it) => flags.includes(it)) + 1];
    fs.appendFileSync("log", args.join(" ") + "\\n");
    if (!args.includes("-MD")) fs.copyFileSync("made.spv", after("-Fo", "-o"));
    if (args.includes("-MD") || args.includes("-depfile")) fs.writeFileSync(after("-MF", "-depfile"), "out.spv: ${name} \\\\\\n made.spv\\n");`;
  fs.writeFileSync(app.path("stand-in.cjs"), program, { mode: 0o755 });
  expect((await app.load("entry.js")).words[0]).toBe(0x07230203);
  for (const part of parts) expect(app.read("log").toString()).toContain(part);
});

test("`compile: false` leaves sources to other plugins", async () => {
  expect(await project({ "a.frag": "export const own = 1;" }, { compile: false }).load("a.frag")).toMatchObject({
    own: 1,
  });
});

test("options specialize, rebind and transform, and reflection sees the result", async () => {
  const seen = [];
  const options = {
    specialize: { taps: 9, elsewhere: 1 },
    rebind: ({ name }, file) => (name === "tint" && file.endsWith(SHADER) ? { set: 2, binding: 4 } : undefined),
    async transform(words) {
      seen.push(disassemble(words));
      return assemble(seen[0].replace('"strength"', '"gain"'));
    },
  };
  const app = project({ [SHADER]: withConstant }, options);
  const { reflection } = await app.load(SHADER);
  expect(seen).toEqual([expect.stringContaining("OpConstant %float 9")]);
  expect(reflection).toMatchObject({ specConstants: [], bindings: [{ set: 2, binding: 4 }] });
  expect(reflection.bindings[0].type.members[0].name).toBe("gain");
  expect(app.warnings).toEqual([expect.stringContaining("no shader has the specialization constant elsewhere")]);
});

test.each([
  [{ specialize: () => ({ tabs: 1 }) }, /did you mean "?taps/],
  [{ transform: (words) => words.subarray(0, -1) }, /after `transform`: /],
])("a wrong edit fails the build (%#)", async (options, message) => {
  await expect(project({ [SHADER]: withConstant }, options).load(SHADER)).rejects.toThrow(message);
});

test("the dev server follows an include, even one that was missing", async () => {
  const { serve, write, read } = project({ ...exporting("./a.frag+X"), "a.frag": "include body" }, { compile });
  const { get } = await serve({ preTransformRequests: false });
  const url = /"\/(a\.frag.*)"/.exec(await (await get("entry.js")).text())[1];
  const serves = (text) => vi.waitFor(async () => expect(await (await get(url)).text()).toContain(text), 20_000);
  expect((await get(url)).status).toBe(500);
  write("body", source);
  await serves("strength");
  await setTimeout(200);
  write("body", source.replace('"strength"', '"gain"'));
  await vi.waitFor(() => expect(read("a.frag+X.d.ts").toString()).toContain("gain"), 20_000);
  await serves("gain");
});

test("a request to the dev server cannot join a file that no module imports", async () => {
  const { serve } = project({ "hidden.spvasm": source.replace('"strength"', '"secret"') });
  const { get } = await serve({ fs: { deny: ["hidden.*"] } });
  for (const url of [`${SHADER}?import&with=hidden.spvasm&spirts`, `${SHADER}+hidden.spvasm?import`])
    expect(await (await get(url)).text()).not.toContain("secret");
});
