// `spirts run`. The shaders in run/ are glslang's output, and each holds its GLSL.
import { spawn } from "node:child_process";
import { once } from "node:events";
import * as fs from "node:fs";
import { PNG } from "pngjs";
import { describe, expect, test } from "vitest";
import { assemble } from "../../src/index.js";
import { binary, bytesOf, command, done, sandbox, source } from "./sandbox.js";

const textOf = (name: string) => fs.readFileSync(`test/cli/run/${name}.spvasm`, "utf8");
const shaders = Object.fromEntries(
  fs
    .readdirSync("test/cli/run")
    .map((file) => [file.split(".")[0], bytesOf(assemble(textOf(file.replace(".spvasm", ""))))]),
);
const data = {
  particles: {
    items: [
      { velocity: [1, 2], mass: 3 },
      { position: [1, 1, 1], velocity: [0.1, 0] },
    ],
  },
  camera: {
    view: [
      [1, 2, 3],
      [4, 5, 6],
    ],
    enabled: true,
    weights: [1],
  },
  big: "18446744073709551614",
  sums: 2,
  pc: { dt: 0.5 },
  unused: {},
};
const boxWith = (files = {}) => sandbox({ ...shaders, square: binary, "data.json": JSON.stringify(data), ...files });
const floats = (...values: number[]) => Buffer.from(Float32Array.from(values).buffer);
const failure = (text: string, status = 1) => ({ status, stdout: "", stderr: expect.stringContaining(text) });
const pixelsOf = (file: Buffer) => [...PNG.sync.read(file).data];
const pngOf = (width: number, height: number, pixels: number[]) =>
  PNG.sync.write(Object.assign(new PNG({ width, height }), { data: Buffer.from(pixels) }));

function printed(line: string, box = boxWith()) {
  const { status, stdout, stderr } = box.spirts(`run ${line}`);
  expect(status, stderr).toBe(0);
  return JSON.parse(stdout);
}

describe("data", () => {
  test("is given and printed by the shader's names", () => {
    expect(printed("particles data.json")).toEqual({
      particles: {
        count: 0,
        items: [
          { position: [4.5, 6, 7.5], mass: 3, velocity: [1, 2] },
          { position: [1.05, 1.1, 1.15], mass: 0, velocity: [0.1, 0] },
        ],
      },
      Totals: { big: "18446744073709551615", negative: "0", small: 0, precise_: 0, tiny: 0, sums: [0.33333334, "NaN"] },
    });
  });

  test("lies where the module's offsets and strides say", () => {
    const box = boxWith();
    expect(box.spirts("run particles data.json -g 0 --save camera=camera.bin").status).toBe(0);
    const bytes = box.read("camera.bin");
    expect(bytes.subarray(0, 48)).toEqual(floats(1, 4, 0, 0, 2, 5, 0, 0, 3, 6, 0, 0));
    expect([bytes.readUInt32LE(48), bytes.readFloatLE(64), bytes.length]).toEqual([1, 1, 100]);
  });

  test("keeps the edge values of each width, also when results are the next run's data", () => {
    const Totals = {
      big: "9007199254740993",
      negative: "-9223372036854775808",
      small: 0.1,
      precise_: 0.1 + 0.2,
      tiny: -128,
    };
    const sums = ["-Infinity", "NaN", 1e-40, 3.4028235e38, 16777216];
    const box = boxWith({ "edges.json": JSON.stringify({ Totals: { ...Totals, sums } }) });
    expect(box.spirts("run particles data.json edges.json -g 0 --set pc.dt=-0 --print Totals,pc -o 1.json")).toEqual(
      done(),
    );
    const result = printed("particles data.json 1.json -g 0 --print Totals,pc", box);
    expect(result).toEqual({ Totals: { ...Totals, sums: sums.with(2, expect.closeTo(1e-40, 44)) }, pc: { dt: -0 } });
  });

  test.each(["numbers.values=[2,3]", "numbers=[2,3]", "Numbers=[2,3]", '0:0={"values":[2,3]}'])(
    "takes --set %s",
    (item) => {
      expect(boxWith().spirts(`run square --set ${item}`)).toEqual(done('{\n  "numbers": { "values": [4, 9] }\n}\n'));
    },
  );

  test("comes from standard input, as does the shader", () => {
    const box = boxWith();
    expect(box.spirts("run square -", '{"numbers":[3]}').stdout).toContain("[9]");
    expect(box.spirts("run --set numbers=[3]", source).stdout).toContain("[9]");
  });

  test("fills lines of 100 columns with a long list", () => {
    const { stdout } = boxWith().spirts("run square --set numbers=1000");
    expect(JSON.parse(stdout).numbers.values).toEqual(Array(1000).fill(0));
    expect(Math.max(...stdout.split("\n").map((it) => it.length))).toBeLessThanOrEqual(100);
    expect(stdout.split("\n").length).toBeLessThan(50);
  });

  test.each([
    ["camra={}", 'no binding or input "camra"; did you mean "camera"?'],
    ["camera.enable=1", 'camera has no member "enable"; did you mean "enabled"?'],
    ["camera.__proto__={}", 'camera has no member "__proto__"'],
    ['particles=[{},{"position":[1,2]}]', "particles.items[1].position must be a list of 3, not a list of 2"],
    ["camera.weights=[1,2,3,4]", "a list of up to 3"],
    ["camera.view=[1,2,3]", "a list of 2 columns, or of 6 numbers"],
    ["tiny=128", "Totals.tiny must be a whole number from -128 to 127, not 128"],
    ["particles.count=-1", "from 0 to 4294967295"],
    ["particles.count=1.5", "a whole number"],
    ["big=1e19", "must be a string"],
    ["small=70000", "a float of 16 bits"],
    ["pc.dt=fast", 'pc.dt must be a number, "NaN"'],
    ["sums=-1", "a list or a length"],
    ["sums=1e12", "[run/limit]"],
  ])("refuses --set %s", (item, message) => {
    expect(boxWith().spirts(`run particles data.json --set ${item}`)).toEqual(failure(message));
  });

  test("that is missing is listed, and a template has it all", () => {
    const box = boxWith({ "bad.json": "{ numbers" });
    expect(box.spirts("run particles --set pc={}")).toEqual(
      failure('the buffer "camera" (0:1, at least 100 bytes), the buffer "Totals"'),
    );
    expect(box.spirts("run square bad.json")).toEqual(failure("bad.json: error: it is not JSON"));
    for (const name of ["place", "invert"]) {
      expect(box.spirts(`run ${name} --template -o template.json`)).toEqual(done());
      expect(box.spirts(`run ${name} template.json`).status).toBe(0);
    }
  });

  test("follows pointers, and fills arrays of buffers", () => {
    const box = boxWith();
    const line = 'pointers --set list.head={"value":2,"next":{"value":5}} --set rows=[[1,2],1]';
    expect(printed(line, box)).toEqual({
      list: { head: { next: { next: null, value: 7 }, value: 2 } },
      rows: [{ cells: [1, 2] }, { cells: [2] }],
    });
    expect(box.spirts(`run ${line} --save rows=x`)).toEqual(failure("write rows[INDEX]", 2));
    box.spirts(`run ${line} --save rows[1]=x`);
    expect(box.read("x")).toEqual(Buffer.of(2, 0, 0, 0));
  });
});

describe("raw files", () => {
  test("are read and written, and named in JSON from its own folder", () => {
    const box = boxWith({ "in/a.bin": floats(2, 3), "in/data.json": '{"numbers":"a.bin"}' });
    expect(box.spirts("run square --load numbers=in/a.bin --save numbers=b.bin")).toEqual(done());
    expect(box.read("b.bin")).toEqual(floats(4, 9));
    expect(printed("square in/data.json", box)).toEqual({ numbers: { values: [4, 9] } });
  });

  test("replace data only when asked, and the shader never", () => {
    const box = boxWith({ a: floats(2), "a.json": '{"numbers":"a"}' });
    for (const flags of ["--save numbers=a", "-o a", "-o a.json", "--overwrite --save numbers=square"])
      expect(box.spirts(`run square a.json ${flags}`)).toEqual(failure("would overwrite the input", 2));
    expect(box.spirts("run square a.json --save numbers=b -o ./b")).toEqual(failure("would both be written", 2));
    expect(box.spirts("run square a.json --save numbers=a --overwrite")).toEqual(done());
    expect(box.read("a")).toEqual(floats(4));
  });

  test.each([
    ["--load camera=a", "at least 100 bytes, and this one has 4"],
    ["--load camera=a --set camera.enabled=1", "its members cannot be set"],
    ["--load sums=a", "name Totals in place of sums"],
    ["--save sums=b", "name Totals in place of sums"],
    ["--load camera=none", "none: error: cannot read"],
  ])("refuse %s", (flags, message) => {
    expect(boxWith({ a: floats(2) }).spirts(`run particles data.json ${flags}`)).toEqual(failure(message));
  });
});

describe("a run", () => {
  test("tells a finding with its line and invocation, and writes nothing", () => {
    const box = boxWith({ out: "old" });
    const { status, stdout, stderr } = box.spirts("run particles data.json -g 2 --save particles=out");
    expect([status, stdout, box.read("out").toString()]).toEqual([1, "", "old"]);
    expect(stderr).toMatch(
      /^particles: word \d+.*: error: particles.items\[2\].velocity .* \[run\/out-of-bounds\]\n {2}at particles.comp:14 .*\n {2}in invocation \(2, 0, 0\)/m,
    );
    expect(box.spirts("run particles data.json -g 2 --no-check").status).toBe(0);
  });

  test("shows the line of assembly text, for a finding and for an invalid module", () => {
    const box = boxWith({ good: source, bad: source.replace("OpFMul %float", "OpFMul %uint") });
    expect(box.spirts("run good --set numbers=[3e30] --nan").stderr).toMatch(
      /^good:45:5: error: .*\[run\/nan\]\n 45 \| +%squared/,
    );
    expect(box.spirts("run bad")).toEqual(failure("bad:45:5: error: "));
  });

  test("takes the runner's options", () => {
    const box = boxWith();
    expect(
      printed("particles data.json --specialize GRAVITY=1 --entry-point main").particles.items[0].position,
    ).toEqual([8.5, 11, 13.5]);
    expect(box.spirts("run spin --set state=0 --subgroup-size 8")).toEqual({
      ...done("{}\n"),
      stderr: "(0, 0, 0) subgroups of 8\n",
    });
    expect(box.spirts("run spin --set state=1 --step-limit 10")).toEqual(failure("raise --step-limit"));
    expect(box.spirts("run spin --entry-point mian")).toEqual(failure('did you mean "main"?'));
  });

  test.each([
    ["spin --subgroup-size 3", "--subgroup-size is a power of two"],
    ["spin --png 2x2", "this is a compute shader"],
    ["place -g 2", "this is a vertex shader"],
    ["place --trace 1", "--trace 0"],
    ["spin --set state=0 --trace 5", "no invocation (5, 0, 0)"],
    ["spin --set state=[1", "not JSON"],
    ["square --set numbers=9000000", "use --save numbers=FILE"],
    ["square --set numbers=1 --save numbers=a.png", "only an image"],
  ])("refuses '%s'", (line, message) => {
    expect(boxWith().spirts(`run ${line}`)).toEqual(failure(message, 2));
  });

  test("traces one invocation under its lines of source", () => {
    const { stderr } = boxWith().spirts("run particles data.json --trace 1");
    expect(stderr.replace(/ +/g, " "))
      .toContain(`particles.comp:14 | vec2 moved = particles.items[i].velocity * pc.dt + vec2(0, GRAVITY);
 Load i = 1
 Load particles.items[1].velocity = (0.1, 0)
`);
    expect(stderr).toMatch(/Store +sums\[1\] <- NaN/);
    expect(stderr).not.toContain("items[0]");
  });

  test("keeps the text of a module from acting on a terminal", () => {
    const text = textOf("spin.comp")
      .replace('"state"', '"st\x1bate\x9b"')
      .replace('"spin.comp"', '"\x1b.comp"')
      .replaceAll("subgroups of", "\x1b[2J");
    const box = boxWith({ text });
    for (const flags of [
      "",
      "--template",
      "--set x=1",
      "--set 0:0=2 --trace 0 --print 0:0",
      "--set 0:0=1 --step-limit 5",
    ]) {
      const { stdout, stderr } = box.spirts(`run text ${flags}`);
      expect(stdout + stderr).toMatch(/\\x1b|\\u001b/);
      expect(stdout + stderr).not.toMatch(/[^\n\P{Cc}]/u);
    }
  });

  test("shows progress on a terminal alone", () => {
    // The clock leaps at each look, and with TERMINAL every character device is one.
    const preload = `let now = 0; Date.now = () => (now += 1000);
      const fs = require("node:fs"), { fstatSync } = fs;
      if (process.env.TERMINAL) {
        require("node:tty").isatty = (fd) => fd === 2;
        fs.fstatSync = (...args) => Object.assign(fstatSync(...args), { isCharacterDevice: () => true });
      }`;
    const box = boxWith({ "preload.cjs": preload });
    const line = "NODE_OPTIONS='-r ./preload.cjs' spirts run square --set numbers=1 -g 2 -o out";
    expect(box.shell(line)).toEqual(done());
    expect(box.shell(`TERMINAL=1 ${line}`).stderr.split("\r\x1b[K")).toEqual([
      "",
      "running: 50%, about 1 s left",
      "running: 100%, about 0 s left",
      "",
    ]);
  });

  test("ends at Ctrl+C in the middle of a loop", async () => {
    const box = boxWith();
    const args = "run spin --set state=4000000000 --step-limit 2147483647 -g 1000 -o out".split(" ");
    const child = spawn(process.execPath, [command, ...args], { cwd: box.path(".") });
    await once(child.stderr, "data");
    child.kill("SIGINT");
    expect(await once(child, "exit")).toEqual([null, "SIGINT"]);
    expect(box.list()).not.toContain("out");
  });
});

describe("vertex and fragment shaders", () => {
  test("take inputs by name, location or built-in, and print their outputs", () => {
    const line =
      "place --set transform=[2,0,0,0,0,2,0,0,0,0,2,0,0,0,0,1] --set 0=[1,2,3] --set normal=[0,0,1] --set VertexIndex=3";
    expect(printed(line)).toEqual({ gl_Position: [2, 4, 6, 1], shade: 0.3 });
    expect(printed("gradient --set uv=[0.1,1]")).toEqual({ color: [0.1, 1, 0, 1], mask: 0.1 });
    expect(printed("gradient --set uv=[1,1]")).toEqual({ discarded: true });
    expect(boxWith().spirts("run gradient")).toEqual(failure('the input "uv" (location 0)'));
  });

  test.each([
    ["", [64, 64, 0, 255, 191, 64, 0, 255, 64, 191, 0, 255, 0, 0, 0, 0]],
    ["--srgb", [137, 137, 0, 255, 225, 137, 0, 255, 137, 225, 0, 255, 0, 0, 0, 0]],
    ["--set uv=[-1,2]", Array(4).fill([0, 255, 0, 255]).flat()],
    ['--set uv={"corners":[[1,1],[0,1],[1,0],[0,0]]}', [0, 0, 0, 0, 64, 191, 0, 255, 191, 64, 0, 255, 64, 64, 0, 255]],
    ["--save mask=out.png", [64, 64, 64, 255, 191, 191, 191, 255, 64, 64, 64, 255, 0, 0, 0, 0]],
  ])("are drawn with '%s'", (flags, pixels) => {
    const box = boxWith();
    expect(box.spirts(`run gradient --png 2x2 ${flags}`)).toEqual(done());
    expect(pixelsOf(box.read("out.png"))).toEqual(pixels);
  });

  test("save an output raw, and trace a pixel", () => {
    const box = boxWith();
    expect(box.spirts("run gradient --png 2x1 --save mask=mask --trace 1,0").stderr).toMatch(/Store +mask <- 0.75\n/);
    expect(box.read("mask")).toEqual(floats(0.25, 0.75));
  });
});

describe("textures", () => {
  const pixels = [255, 0, 0, 255, 0, 51, 0, 128, 0, 0, 255, 255, 10, 20, 30, 40];
  const files = { "a.png": pngOf(2, 2, pixels), raw: Buffer.from(pixels) };

  test.each([
    "--load wood=a.png",
    "--load wood=a.png --set wood.format=rgba8unorm-srgb --srgb",
    "--load wood=a.png --set wood.format=rgba16float",
    "--load wood=raw --set wood.format=rgba8unorm --set wood.size=[2,2]",
    `--set wood={"size":[2,2],"data":[${pixels.map((it) => it / 255)}]}`,
  ])("are drawn as they came with %s", (flags) => {
    const box = boxWith(files);
    expect(box.spirts(`run textured --png 2x2 ${flags}`)).toEqual(done());
    expect(pixelsOf(box.read("out.png"))).toEqual(pixels);
  });

  test("are filtered by their sampler", () => {
    const line =
      'textured --set uv=[0.5,0.5] --set wood={"format":"r8unorm","size":[2],"data":[0,1]} --set wood.sampler.magFilter=linear';
    expect(printed(line)).toEqual({ color: [0.5, 0, 0, 1] });
  });

  test("that are written are printed or saved", () => {
    const box = boxWith(files);
    const line = "invert --load from=a.png --set to.size=[2,2] -g 2,2";
    expect(printed(line, box).to).toMatchObject({
      format: "rgba8unorm",
      size: [2, 2],
      data: { 1: [1, 0.8, 1, 1], length: 4 },
    });
    expect(box.spirts(`run ${line} --save to=b.png`)).toEqual(done());
    expect(pixelsOf(box.read("b.png"))).toEqual(pixels.map((it, i) => (i % 4 === 3 ? 255 : 255 - it)));
  });

  test.each([
    ["--load wood=raw", "raw: error: it is not a PNG"],
    ["--load wood=short.png", "short.png: error: the PNG is damaged"],
    ["--load wood=cut.png", "cut.png: error: the PNG is damaged"],
    ['--set wood={"size":[2,2],"data":[1]}', "a list of 16 numbers"],
    ["--load wood=a.png --set wood.fromat=r8unorm", 'did you mean "format"?'],
    ["--load wood=a.png --set wood.sampler.magFilter=cubic", "magFilter"],
    ["--set wood.size=[100000,100000]", "[run/limit]"],
  ])("refuse %s", (flags, message) => {
    // Its chunks are sound, and it has the header of a taller picture.
    const short = Buffer.concat([pngOf(2, 4, [...pixels, ...pixels]).subarray(0, 33), files["a.png"].subarray(33)]);
    const box = boxWith({ ...files, "short.png": short, "cut.png": files["a.png"].subarray(0, 50) });
    expect(box.spirts(`run textured --png 2x2 ${flags}`)).toEqual(failure(message));
  });
});
