// Builds the command once for these tests, away from dist/.
import { execFileSync } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";

export default function setup(project) {
  const outdir = mkdtempSync(join(tmpdir(), "spirts-build-"));
  const build = () => void execFileSync(process.execPath, ["scripts/build.js", "--no-types", "--outdir", outdir]);
  build();
  project.onTestsRerun(build);
  project.provide("command", join(outdir, "cli/spirts.cjs"));
  return () => rmSync(outdir, { recursive: true });
}
