// The library's unit tests, in Chromium. The fuzzer, and any test file that imports Node or esbuild, run in Node alone.
import { playwright } from "@vitest/browser-playwright";
import { readFileSync } from "node:fs";
import { globSync } from "tinyglobby";
import { defineConfig } from "vitest/config";
import { chromiumPath } from "./test/support/chromium.js";
import config, { unit } from "./vitest.config.js";

const isPortable = (file) => !/^import .*"(node:|esbuild")/m.test(readFileSync(file, "utf8"));

export default defineConfig({
  resolve: config.resolve,
  // Some tests take their number of seeds from the environment.
  define: { "process.env": {} },
  // A dependency found in mid-run would reload the page.
  optimizeDeps: { include: ["fast-check"] },
  test: {
    include: globSync(unit.include, { ignore: [...unit.exclude, "test/fuzz/**"] }).filter(isPortable),
    testTimeout: config.test.testTimeout,
    browser: {
      enabled: true,
      headless: true,
      screenshotFailures: false,
      provider: playwright({ launchOptions: { executablePath: chromiumPath() } }),
      instances: [{ browser: "chromium" }],
    },
  },
});
