import fc from "fast-check";
import { expect, test } from "vitest";
import { minify } from "../../src/wgsl/minify/minify.js";
import { shortNumber } from "../../src/wgsl/minify/tokens.js";
import { Lines } from "../../src/wgsl/writer/lines.js";

function short(text: string, entryPoints = ["main"]) {
  const lines = new Lines();
  for (const line of text.split("\n")) lines.add(line.trim());
  return minify(lines, entryPoints, false).text().trimEnd();
}

test("spaces stay only where tokens would fuse", () => {
  expect(short("x - -y / *p & &q + -1 << 2 >= z")).toBe("x- -y/ *p& &q+-1<<2>=z");
  expect(short("array<u32, 2> = f(x, ); // note\n{ case 1, default: { return 0.5 } }")).toBe(
    "array<u32,2> =f(x);{case 1,default{return .5}}",
  );
});

test.each(
  Object.entries({
    ...{ "0.0": "0.", "0.0f": "0f", "1.0": "1.", "1.0h": "1h", "0.50": ".5", "10.25f": "10.25f", "1000000.0": "1e6" },
    ...{ "0.00001": "1e-5", "1.5e+10": "15e9", "100": "100", "100u": "100u", "0xffu": "255u", "0x1f": "31" },
    ...{ "0xffffffffu": "0xffffffffu", "0x1.8p+3f": "0x1.8p+3f" },
  }),
)("%s is written %s", (long, expected) => expect(shortNumber(long)).toBe(expected));

test("a float keeps its value, and stays a float", () => {
  const floats = fc.float({ min: 0, noNaN: true, noDefaultInfinity: true });
  const holds = (value: number) => {
    const text = shortNumber(/^\d+$/.test(String(value)) ? `${value}.0` : String(value));
    return Number(text) === value && /[.e]/.test(text);
  };
  fc.assert(fc.property(floats, holds), { seed: 1, numRuns: 2000 });
});

test("entry points, overrides, swizzles, enumerants and built-in members keep their names", () => {
  const text = `enable f16;
    diagnostic(off, derivative_uniformity);
    override a: u32 = 1;
    struct Out { @builtin(position) position: vec4f, @interpolate(flat) @location(0) flat: u32, a: f32, }
    var<private> off: Out;
    @vertex fn main(@builtin(vertex_index) vertex_index: u32) -> Out {
      let vertex = modf(off.position.xy).whole;
      off.flat = a + vertex_index + u32(vertex.x + off.a);
      return off;
    }`;
  expect(short(text)).toBe(
    "enable f16;diagnostic(off,derivative_uniformity);override a:u32=1;" +
      "struct c{@builtin(position)b:vec4f,@interpolate(flat)@location(0)c:u32,a:f32}var<private>b:c;" +
      "@vertex fn main(@builtin(vertex_index)d:u32)->c{let e=modf(b.b.xy).whole;b.c=a+d+u32(e.x+b.a);return b;}",
  );
});

test("functions reuse names, and hide only the globals that they do not use", () => {
  const text = `const limit = 2; fn twice(value: u32) -> u32 { return value + value; }
    fn main() { let rare = limit; var often = twice(rare); often += often * limit; }`;
  expect(short(text)).toBe("const a=2;fn b(a:u32)->u32{return a+a;}fn main(){let d=a;var c=b(d);c+=c*a;}");
});

test("a type that is frequent gets an alias", () => {
  expect(short(`fn main() { ${"_ = vec4f();".repeat(6)} }`)).toBe(`fn main(){${"_=a();".repeat(6)}}alias a=vec4f;`);
});

test("thousands of names are distinct, and none is a keyword", () => {
  const text = short(`fn main() { ${Array.from({ length: 4000 }, (_, i) => `let v${i} = 0;`).join("\n")} }`);
  const names = new Set(text.match(/(?<=let )\w+/g));
  expect(names.size).toBe(4000);
  expect(["as", "do", "fn", "if", "of", "abs"].filter((name) => names.has(name))).toEqual([]);
});
