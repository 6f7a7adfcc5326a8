// A debugger can show what is still computed, and is never shown what is not.
import { expect, test } from "vitest";
import { assemble, disassemble, optimize, validate } from "../../src/index.js";
import { caseText } from "../support/assembly-text.js";
import { trip } from "../support/ir-checks.js";
import { randomSource } from "../support/random-module.js";

const env = "vulkan1.1";
const PRIVATE = caseText("opt-debug-private-variable.spvasm");
const LANE = caseText("opt-debug-vector-lane.spvasm");

/** Each `DebugValue` of the optimized module, as `name[index] = the operation that gives the value`. */
function shown(text: string): string[] {
  const output = optimize(assemble(text, { env }), { env });
  expect(validate(output, { env })).toEqual([]);
  const lines = [...disassemble(output, { rawId: true }).matchAll(/(%\d+) = (.*)/g)];
  const definitions = new Map(lines.map(([, id, rest]) => [id, rest.split(" ")]));
  const of = (id: string) => definitions.get(id)!;
  return [...definitions.values()]
    .filter((it) => it[3] === "DebugValue")
    .map(([, , , , variable, value, , ...indices]) => {
      const place = JSON.parse(of(of(variable)[4])[1]) + indices.map((it) => `[${of(it)[2]}]`).join("");
      return `${place} = ${of(value)[0] === "OpExtInst" ? of(value)[3] : of(value)[0]}`;
    });
}

/** The lane case, with other code after `%76 = dir.x + 1`. `%68` is the vector, and `%90` is stored. */
const laneWith = (code: string) =>
  LANE.replace(/%77 = OpAccessChain[^]*(?=%93 =)/, `${code}\n`).replace(
    "%int_1 =",
    "%v2float = OpTypeVector %float 2 $&",
  );

const lane = (id: string, index: number) =>
  `%p${id} = OpAccessChain %_ptr_Function_float %dir %uint_${index} %${id} = OpLoad %float %p${id}`;
const SUM = `${lane("x", 0)} ${lane("y", 1)} %90 = OpFMul %float %x %y`;

test("a private variable is shown after each assignment", () => {
  expect(shown(PRIVATE)).toEqual(["tally = OpLoad", "tally = OpIAdd"]);
});

test("a lane that is assigned is shown by its index", () => {
  expect(shown(LANE)).toEqual(["dir = Normalize", "dir[0] = OpFAdd"]);
});

test.each([
  ["an insertion", "OpCompositeInsert %v4float %76 %68 0", ["dir = Normalize", "dir[0] = OpFAdd"]],
  [
    "a construction",
    "OpCompositeConstruct %v4float %76 %75 %unused %float_1",
    ["dir[0] = OpFAdd", "dir[1] = OpCompositeExtract", "dir[2] = OpUndef", "dir[3] = OpConstant"],
  ],
  ["a shuffle", "OpVectorShuffle %v4float %68 %two 4 1 2 3", ["dir = Normalize", "dir[0] = OpFAdd"]],
])("the parts of %s are shown, once nothing needs the whole", (_, whole, expected) => {
  const code = `%unused = OpFMul %float %76 %76 %two = OpCompositeConstruct %v2float %76 %76 %whole = ${whole} OpStore %dir %whole ${SUM}`;
  expect(shown(laneWith(code)).slice(1)).toEqual(expected);
});

test("lanes that are no longer computed are undefined, and the others stay", () => {
  const code = `%unused = OpFMul %float %76 %76 %built = OpCompositeConstruct %v4float %76 %75 %unused %unused
    %whole = OpFMul %v4float %built %68 OpStore %dir %whole ${SUM}`;
  expect(shown(laneWith(code)).slice(1)).toEqual(["dir = OpFMul", "dir[2] = OpUndef", "dir[3] = OpUndef"]);
});

test("lanes that nothing reads are shown while they are still computed", () => {
  const code = `%unused = OpFMul %float %76 %76 %built = OpCompositeConstruct %v4float %76 %75 %unused %unused
    %other = OpFAdd %v4float %built %68 %first = OpCompositeExtract %float %other 0
    %whole = OpFMul %v4float %68 %68 OpStore %dir %whole ${lane("y", 1)} %90 = OpFMul %float %first %y`;
  expect(shown(laneWith(code))).toEqual(["dir = Normalize", "dir = OpFMul"]);
});

test("a line with a computed operand that it does not need keeps its place", () => {
  const output = optimize(assemble(PRIVATE.replace(/%61 = .*/, "$& %59"), { env }), { env });
  expect(disassemble(output)).toMatch(/DebugLine \S+ %uint_6 %uint_6 %uint_0 %uint_0\n.*OpIAdd/);
});

test("a line that is itself computed is no line", () => {
  const output = trip(assemble(PRIVATE.replace("%18 %uint_6 %uint_6", "%18 %59 %59"), { env }));
  expect(validate(output, { env })).toEqual([]);
  expect(disassemble(output)).toMatch(/DebugNoLine\n.*OpLoad/);
});

test("debug instructions may name anything that comes before them", () => {
  let tried = 0;
  for (let seed = 0; seed < 300; seed++) {
    const random = randomSource(seed);
    const ids: string[] = [];
    const any = () => ids[ids.length - 1 - random(random(2) ? Math.min(ids.length, 12) : ids.length)];
    let isInBlock = false;
    const text = (seed % 2 ? PRIVATE : LANE)
      .replace("DebugInfo.102", random(2) ? "$&" : "DebugInfo.100")
      .replace(/^ *(%\w+) = .*/gm, (line, id) => {
        isInBlock ||= line.includes("DebugScope");
        if (isInBlock && line.includes(" Debug") && random(4) === 0) line += ` ${any()}${random(3) ? "" : ` ${any()}`}`;
        ids.push(id);
        if (!isInBlock || seed % 2 || random(8)) return line;
        ids.push(`${id}v`);
        const value = any();
        return `${line}\n${id}v = OpExtInst %void %1 DebugValue %55 ${value === `${id}v` ? id : value} %58`;
      });
    const words = assemble(text, { env });
    if (validate(words, { env }).length > 0) continue;
    tried++;
    for (const change of [trip, optimize]) {
      expect(() => change(words), `seed ${seed}`).not.toThrow();
      expect(validate(change(words), { env }), `seed ${seed}`).toEqual([]);
    }
  }
  expect(tried).toBeGreaterThan(100);
});
