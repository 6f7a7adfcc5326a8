// Builds the command once for these tests, away from dist/.
import { execFileSync } from "node:child_process";
import { chmodSync, mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";

export default function setup(project) {
  const outdir = mkdtempSync(join(tmpdir(), "spirts-build-"));
  // Some tests run it as another user.
  chmodSync(outdir, 0o755);
  const build = () =>
    void execFileSync(process.execPath, ["scripts/build.js", "--no-types", "--outdir", join(outdir, "dist")]);
  build();
  project.onTestsRerun(build);
  project.provide("command", join(outdir, "dist/cli/spirts.cjs"));
  return () => rmSync(outdir, { recursive: true });
}
