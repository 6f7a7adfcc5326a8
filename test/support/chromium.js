import { execFileSync } from "node:child_process";

/** The system's Chromium, which scripts/setup-tools installs. */
export const chromiumPath = () => execFileSync("which", ["chromium"], { encoding: "utf8" }).trim();
