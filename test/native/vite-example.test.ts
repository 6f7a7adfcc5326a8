// examples/webgpu in the dev server, as Chromium draws it.
import { cpSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { setTimeout } from "node:timers/promises";
import { pathToFileURL } from "node:url";
import { createServer } from "vite";
import { expect, onTestFinished, test } from "vitest";
import { entries } from "../../scripts/entries.js";
import { built, visit } from "../support/page.js";

const PATIENCE = { timeout: 60_000, interval: 200 };
/** Places on the floor: a light and a blue square in the sun, and a blue one in the ring's shadow. */
const [LIGHT, BLUE, SHADED] = [
  [205, 285],
  [282, 295],
  [445, 280],
];

test("the example draws, follows an included file, and shows a fault in the overlay", async () => {
  const root = built("webgpu");
  cpSync("examples/webgpu", root, { recursive: true, filter: (path) => !path.includes("node_modules") });
  const { spirv } = await import(pathToFileURL(built("dist/vite.js")).href);
  const server = await createServer({
    root,
    configFile: false,
    logLevel: "silent",
    plugins: [spirv({ target: "webgpu", env: "vulkan1.1", wgsl: { flipY: true } })],
    resolve: {
      alias: entries.map(({ specifier, bundle }) => ({
        find: new RegExp(`^${specifier}$`),
        replacement: built(`dist/${bundle}.js`),
      })),
    },
    server: { host: "127.0.0.1", port: 0, fs: { allow: [built(".")] } },
  });
  onTestFinished(() => server.close());
  await server.listen();
  const page = await visit(server.resolvedUrls.local[0]);
  const complaints = [];
  page.on("console", (message) => /invalid|validat/i.test(message.text()) && complaints.push(message.text()));

  async function picture() {
    const png = await page.screenshot({ clip: { x: 0, y: 0, width: 640, height: 400 } });
    return page.evaluate(
      async ([base64, places]) => {
        const image = await createImageBitmap(new Blob([Uint8Array.from(atob(base64), (it) => it.charCodeAt(0))]));
        const context = new OffscreenCanvas(640, 400).getContext("2d");
        context.drawImage(image, 0, 0);
        const { data } = context.getImageData(0, 0, 640, 400);
        const sparks = [];
        for (let i = 0; i < data.length; i += 4) if (data[i] === 255 && data[i + 2] === 0) sparks.push(i);
        const [light, blue, shaded] = places.map(([x, y]) => [...data.subarray(4 * (640 * y + x)).slice(0, 3)]);
        return { light, blue, shaded, sparks: sparks.join() };
      },
      [png.toString("base64"), [LIGHT, BLUE, SHADED]],
    );
  }
  async function edit(name, from, to) {
    // The watcher drops a change that follows another at once.
    await setTimeout(300);
    const path = `${root}/shaders/${name}`;
    writeFileSync(path, readFileSync(path, "utf8").replace(from, to));
  }
  /** What `shade` makes of an albedo, in so much of a sun of this colour. */
  const shade = (albedo, sun, share) =>
    [0.1, 0.13, 0.22].map((sky, i) => {
      const linear = (albedo[i] / 255) * (sky + (sun[i] * share * 4.5) / Math.hypot(3, 4.5, 1));
      return expect.closeTo(255 * linear ** (1 / 2.2), -0.6);
    });
  const [grey, blue, sun] = [
    [0xe0, 0xe0, 0xe0],
    [0x20, 0x60, 0xa0],
    [1, 0.9, 0.75],
  ];

  await expect.poll(picture, PATIENCE).toMatchObject({
    light: shade(grey, sun, 1),
    blue: shade(blue, sun, 1),
    shaded: shade(blue, sun, 0),
    sparks: expect.stringContaining(","),
  });
  const { sparks } = await picture();
  await expect.poll(async () => (await picture()).sparks, PATIENCE).not.toBe(sparks);
  for (const name of readdirSync(`${root}/shaders`).filter((it) => it.endsWith(".d.ts")))
    expect(readFileSync(`${root}/shaders/${name}`, "utf8")).toBe(
      readFileSync(`examples/webgpu/shaders/${name}`, "utf8"),
    );

  await page.evaluate("window.wasLoaded = true");
  await edit("lighting.glsl", "vec3(1.0, 0.9, 0.75)", "vec3(1.0, 0.0, 0.0)");
  await expect.poll(picture, PATIENCE).toMatchObject({ light: shade(grey, [1, 0, 0], 1) });
  expect(await page.evaluate("window.wasLoaded")).toBe(true);
  expect(complaints).toEqual([]);

  await edit("lighting.glsl", "return sum / 9.0", "return total / 9.0");
  const overlay = page.locator("vite-error-overlay");
  expect(await overlay.locator(".message-body").textContent()).toContain("'total' : undeclared identifier");
  expect(await overlay.locator(".file").textContent()).toContain("lighting.glsl:11");
  expect(await overlay.locator(".frame").textContent()).toContain("return total / 9.0");

  await edit("lighting.glsl", "return total / 9.0", "return 0.0");
  await expect.poll(() => overlay.count(), PATIENCE).toBe(0);
  await expect.poll(picture, PATIENCE).toMatchObject({ light: shade(grey, sun, 0) });
});
