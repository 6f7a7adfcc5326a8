// The package as a user gets it.
import { spawnSync } from "node:child_process";
import { cpSync, existsSync, mkdirSync, mkdtempSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { afterAll, beforeAll, expect, test } from "vitest";
import { entries, manifest } from "../../scripts/entries.js";
import { manualExamples } from "../support/doc-examples.js";

const scratch = mkdtempSync(join(tmpdir(), "spirts-package-"));
const repository = join(scratch, "repository");
const tarball = join(scratch, `spirts-${manifest.version}.tgz`);
afterAll(() => rmSync(scratch, { recursive: true }));

function run(cwd, program, ...args) {
  const { status, stdout, stderr } = spawnSync(program, args, { cwd, encoding: "utf8" });
  expect(status, `${program} ${args.join(" ")}\n${stdout}${stderr}`).toBe(0);
  return stdout;
}

function install(name, source) {
  const project = join(scratch, name);
  mkdirSync(project);
  writeFileSync(join(project, "package.json"), '{ "type": "module" }');
  run(project, "npm", "install", "--prefer-offline", source);
  return project;
}

let packed;
beforeAll(() => {
  const files = run(".", "git", "ls-files", "-z", "--cached", "--others", "--exclude-standard").split("\0");
  for (const file of files.filter(existsSync)) cpSync(file, join(repository, file));
  const git = (...args) => run(repository, "git", "-c", "user.name=test", "-c", "user.email=test@example.com", ...args);
  git("init");
  git("add", ".");
  git("commit", "--no-gpg-sign", "-m", "Add everything");
  run(repository, "npm", "ci", "--prefer-offline");
  run(repository, "npm", "pack", "--pack-destination", scratch);
  packed = install("packed", tarball);
});

function expectWorking(project) {
  expect(readdirSync(join(project, "node_modules")).filter((name) => !name.startsWith("."))).toEqual(["spirts"]);
  const program = `${entries.map(({ specifier }) => `import "${specifier}";`).join("")}
    import { assemble, disassemble } from "spirts";
    console.log(disassemble(assemble("OpCapability Shader"), { header: false }).trim());`;
  expect(run(project, process.execPath, "--input-type=module", "-e", program)).toBe("OpCapability Shader\n");

  const spirts = (...args) => run(project, join(project, "node_modules/.bin/spirts"), ...args);
  for (const name of ["a", "b"]) cpSync("examples/square.spvasm", join(project, `${name}.spvasm`));
  spirts("as", "*.spvasm", "--out-dir", "out", "--jobs", "2");
  expect(spirts("dis", "out/b.spv")).toContain("OpFMul");
}

test("npm ci && npm start prints the example", () => {
  expect(run(repository, "npm", "start")).toContain("%main = OpFunction %void None");
});

test("it installs from a tarball", () => expectWorking(packed));

test("it installs from a git URL", () => expectWorking(install("cloned", `git+${pathToFileURL(repository)}`)));

test("publint finds nothing", () => {
  expect(run(".", "npx", "publint", "--strict", tarball)).toContain("All good");
});

test("the manual's examples type-check against the shipped declarations", () => {
  const files = manualExamples().map(({ place, code }) => {
    const file = `${place.replace(/\W/g, "-")}.ts`;
    writeFileSync(join(packed, file), `${code}\nexport {};`);
    return file;
  });
  const types = ["--types", "node", "--typeRoots", resolve("node_modules/@types")];
  const options = ["--noEmit", "--strict", "--module", "nodenext", "--target", "es2023", "--lib", "es2023", ...types];
  expect(run(packed, resolve("node_modules/.bin/tsc"), ...options, ...files)).toBe("");
});
