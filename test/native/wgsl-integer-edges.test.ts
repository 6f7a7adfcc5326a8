// Every instruction on integers of 8, 16 and 64 bits, and the dot products, on Dawn against BigInt arithmetic.
import { beforeAll, expect, test } from "vitest";
import { toWgsl } from "../../src/wgsl/index.js";
import { openDevice } from "../support/dawn.js";
import { IntegerKernel, lanesOf, scalarOf, vector, widthOf } from "../support/integer-kernel.js";
import { randomSource } from "../support/random-module.js";
import { expectNagaTakes } from "../support/reference-tools.js";
import { runKernel } from "../support/wgsl-run.js";

let device: GPUDevice;
beforeAll(async () => void (device = await openDevice()));

const { asIntN, asUintN } = BigInt;
const INPUTS = 4;
const random = randomSource(1);
const randomBits = () =>
  [0, 1, 2, 3].reduce((sum) => (sum << 16n) | BigInt(random(65536)), 0n) >> BigInt(random(2) * random(64));
const EDGES = [
  0n,
  1n,
  2n,
  3n,
  -1n,
  -2n,
  ...[7n, 8n, 15n, 16n, 31n, 32n, 63n].flatMap((n) => [(1n << n) - 1n, 1n << n]),
];
// A float lies halfway between two of these only if the last bit is missed.
const ROWS = [
  ...[...EDGES, (1n << 60n) + (1n << 36n) + 1n].flatMap((a) => EDGES.map((b) => [a, b, randomBits(), randomBits()])),
  ...Array.from({ length: 200 }, () => Array.from({ length: INPUTS }, randomBits)),
];

const abs = (x: bigint) => (x < 0n ? -x : x);
const min = (a: bigint, b: bigint) => (a < b ? a : b);
const max = (a: bigint, b: bigint) => (a < b ? b : a);
const bitLength = (x: bigint) => (x === 0n ? 0n : BigInt(x.toString(2).length));

/** The bits of the nearest float. Bits that a double would round are first folded into one. */
function floatBits(x: bigint) {
  const cut = max(bitLength(abs(x)) - 50n, 0n);
  const kept = (abs(x) >> cut) | BigInt(abs(x) % (1n << cut) !== 0n);
  return new Uint32Array(Float32Array.of((x < 0n ? -1 : 1) * Number(kept << cut)).buffer)[0];
}

/** `write` gets a kernel, and a function that takes a result with what each lane must be; nothing where it is undefined. */
async function expectResults(write) {
  const kernel = new IntegerKernel(INPUTS);
  const checks = [];
  write(kernel, (name, value, expected) => {
    kernel.output(value);
    for (let lane = 0; lane < lanesOf(value.type); lane++) checks.push({ name, type: value.type, lane, expected });
  });
  const buffers = [BigUint64Array.from(ROWS.flat()), new BigUint64Array(ROWS.length * kernel.outputs)];
  const shader = toWgsl(kernel.assemble());
  expectNagaTakes(shader.code);
  const [, bytes] = await runKernel(device, shader, buffers, { workgroups: ROWS.length });
  const results = new BigUint64Array(bytes);
  const faults = checks.flatMap(({ name, type, lane, expected }, c) => {
    let defined = 0;
    for (const [r, row] of ROWS.entries()) {
      const wanted = expected((first) => row[(first + lane) % INPUTS], row, lane);
      if (wanted === undefined) continue;
      defined++;
      const bits = asUintN(64, (type[0] === "i" ? asIntN : asUintN)(widthOf(type) || 1, BigInt(wanted)));
      const found = results[r * kernel.outputs + c];
      if (found !== bits) return `${name} of ${row}, lane ${lane} of ${type}: ${found}, not ${bits}`;
    }
    return defined > 0 ? [] : `${name} is never defined`;
  });
  expect(faults).toEqual([]);
}

/** Instructions whose operands and result have one type. Those in `signed` read their operands as signed. */
const arithmetic = (width: number) => {
  const overflows = (a, b) => b === 0n || (b === -1n && a === -(1n << BigInt(width - 1)));
  const clamp = (x, low, high) => (low <= high ? min(max(x, low), high) : undefined);
  return {
    unsigned: {
      IAdd: (a, b) => a + b,
      ISub: (a, b) => a - b,
      IMul: (a, b) => a * b,
      UDiv: (a, b) => (b ? a / b : undefined),
      UMod: (a, b) => (b ? a % b : undefined),
      Not: (a) => ~a,
      BitwiseAnd: (a, b) => a & b,
      BitwiseOr: (a, b) => a | b,
      BitwiseXor: (a, b) => a ^ b,
      BitReverse: (a) => BigInt(`0b${[...a.toString(2).padStart(width, "0")].reverse().join("")}`),
      BitCount: (a) => a.toString(2).replaceAll("0", "").length,
      "glsl FindILsb": (a) => bitLength(a & -a) - 1n,
      "glsl FindUMsb": (a) => bitLength(a) - 1n,
      "glsl UMin": min,
      "glsl UMax": max,
      "glsl UClamp": clamp,
    },
    signed: {
      SNegate: (a) => -a,
      SDiv: (a, b) => (overflows(a, b) ? undefined : a / b),
      SRem: (a, b) => (overflows(a, b) ? undefined : a % b),
      SMod: (a, b) => (overflows(a, b) ? undefined : ((a % b) + b) % b),
      "glsl FindSMsb": (a) => bitLength(a < 0n ? ~a : a) - 1n,
      "glsl SAbs": abs,
      "glsl SSign": (a) => clamp(a, -1n, 1n),
      "glsl SMin": min,
      "glsl SMax": max,
      "glsl SClamp": clamp,
    },
  };
};

const ORDERS = {
  LessThan: (a, b) => a < b,
  LessThanEqual: (a, b) => a <= b,
  GreaterThan: (a, b) => a > b,
  GreaterThanEqual: (a, b) => a >= b,
};

test.each(["u8", "i8", "u16", "i16", "u64", "i64", "i8x4", "u16x3", "u64x2"])("arithmetic on %s", (type) =>
  expectResults((k: IntegerKernel, check) => {
    const [width, lanes] = [widthOf(type), lanesOf(type)];
    const [u, s] = [(x) => asUintN(width, x), (x) => asIntN(width, x)];
    const bits = BigInt(width);
    // One operand comes straight from a conversion, with other upper bits, and one from a variable.
    const operands = [k.input(type, 0), k.stored(k.input(type, 1)), k.input(type, 2)];
    const [a, b] = operands;
    const apply = (op, resultType, read, compute) => {
      const value = k.emit(op, resultType, ...operands.slice(0, compute.length));
      check(op, value, (at) => compute(read(at(0)), read(at(1)), read(at(2))));
    };
    const { unsigned, signed } = arithmetic(width);
    for (const [op, compute] of Object.entries(unsigned))
      if (type[0] === "u" || !/^U/.test(op)) apply(op, type, u, compute);
    for (const [op, compute] of Object.entries(signed)) apply(op, type, s, compute);

    const bools = vector("bool", lanes);
    apply("IEqual", bools, u, (a, b) => a === b);
    apply("INotEqual", bools, u, (a, b) => a !== b);
    for (const [name, compare] of Object.entries(ORDERS)) {
      apply(`U${name}`, bools, u, compare);
      apply(`S${name}`, bools, s, compare);
    }
    apply("ConvertUToF", vector("f32", lanes), u, floatBits);
    apply("ConvertSToF", vector("f32", lanes), s, floatBits);

    const shifts = {
      ShiftLeftLogical: (x, n) => x << n,
      ShiftRightLogical: (x, n) => u(x) >> n,
      ShiftRightArithmetic: (x, n) => s(x) >> n,
    };
    const amount = k.emit("BitwiseAnd", type, b, k.constant(type, width - 1));
    for (const [op, shift] of Object.entries(shifts)) {
      check(op, k.emit(op, type, a, amount), (at) => shift(at(0), u(at(1)) % bits));
      check(`${op} by half`, k.emit(op, type, a, k.constant(vector("u32", lanes), width / 2)), (at) =>
        shift(at(0), bits / 2n),
      );
    }

    const field = [2, 3].map((i) => k.emit("UMod", "u8", k.input("u8", i), k.constant("u8", width + 1)));
    const inField = (compute) => (at, row) => {
      const [offset, count] = [2, 3].map((i) => asUintN(8, row[i]) % (bits + 1n));
      return offset + count > bits ? undefined : compute(at, offset, Number(count));
    };
    check(
      "UExtract",
      k.emit("BitFieldUExtract", type, a, ...field),
      inField((at, offset, count) => asUintN(count, at(0) >> offset)),
    );
    check(
      "SExtract",
      k.emit("BitFieldSExtract", type, a, ...field),
      inField((at, offset, count) => asIntN(count, at(0) >> offset)),
    );
    const insert = (at, offset, count) => at(0) ^ (asUintN(count, (at(0) >> offset) ^ at(1)) << offset);
    check("Insert", k.emit("BitFieldInsert", type, a, b, ...field), inField(insert));

    const extended = {
      SMulExtended: (a, b) => s(a) * s(b),
      ...(type[0] === "u" && {
        UMulExtended: (a, b) => u(a) * u(b),
        IAddCarry: (a, b) => u(a) + u(b),
        ISubBorrow: (a, b) => asUintN(width + 1, u(a) - u(b)),
      }),
    };
    k.globals.add(`%halves = OpTypeStruct %${type} %${type}`);
    for (const [op, compute] of Object.entries(extended)) {
      const halves = k.emit(op, "halves", a, b);
      for (const i of [0, 1])
        check(op, k.emit("CompositeExtract", type, halves, i), (at) => compute(at(0), at(1)) >> BigInt(i * width));
    }
  }),
);

const INTEGERS = ["u8", "i8", "u16", "i16", "u32", "i32", "u64", "i64"];

test.each([1, 2])("conversions of %i lanes", (lanes) =>
  expectResults((k: IntegerKernel, check) => {
    const types = INTEGERS.map((it) => vector(it, lanes));
    for (const from of types) {
      const [value, width] = [k.input(from, 0), widthOf(from)];
      for (const to of types.filter((it) => widthOf(it) !== width)) {
        check(`SConvert ${from}`, k.emit("SConvert", to, value), (at) => asIntN(width, at(0)));
        if (to[0] === "u") check(`UConvert ${from}`, k.emit("UConvert", to, value), (at) => asUintN(width, at(0)));
      }
      const [sign, read] = from[0] === "i" ? ["S", asIntN] : ["U", asUintN];
      const [floats, halves] = ["f32", "f16"].map((it) => vector(it, lanes));
      const scaled = k.emit("FMul", floats, k.emit(`Convert${sign}ToF`, floats, value), k.constant(floats, 0.25));
      check(`from a float`, k.emit(`ConvertFTo${sign}`, from, scaled), (at) => {
        const [float] = new Float32Array(Uint32Array.of(floatBits(read(width, at(0)))).buffer);
        return Math.trunc(float / 4);
      });
      const viaHalf = k.emit(`ConvertFTo${sign}`, from, k.emit(`Convert${sign}ToF`, halves, value));
      check("through a half", viaHalf, (at) => (abs(read(width, at(0))) <= 2048n ? at(0) : undefined));
    }
  }),
);

test.each([16, 32, 48, 64, 128])("bitcasts of %i bits", (size) =>
  expectResults((k: IntegerKernel, check) => {
    const types = ["u8", "i8", "u16", "i16", "f16", "i32", "f32", "u64"]
      .filter((it) => [1, 2, 3, 4].includes(size / widthOf(it)))
      .map((it) => vector(it, size / widthOf(it)));
    // A device may change a float that is not finite or is tiny.
    const isPlain = (type, whole) =>
      type[0] !== "f" ||
      Array.from({ length: lanesOf(type) }, (_, i) => asUintN(5, whole >> BigInt((i + 1) * widthOf(type) - 6))).every(
        (top) => top !== 0n && top !== 31n,
      );
    for (const from of types) {
      const width = widthOf(from);
      const value = from[0] === "f" ? k.emit("Bitcast", from, k.input(`u${from.slice(1)}`, 0)) : k.input(from, 0);
      for (const to of types.filter((it) => it !== from))
        check(`Bitcast ${from}`, k.emit("Bitcast", to, value), (_, row, lane) => {
          const whole = row
            .slice(0, lanesOf(from))
            .reduceRight((sum, it) => (sum << BigInt(width)) | asUintN(width, it), 0n);
          return isPlain(from, whole) && isPlain(to, whole) ? whole >> BigInt(lane * widthOf(to)) : undefined;
        });
    }
  }),
);

test.each(["i8", "u16", "i64"])("lanes, indices, switches and phis of %s", (scalar) =>
  expectResults((k: IntegerKernel, check) => {
    const type = vector(scalar, 4);
    const [a, b] = [k.input(type, 0), k.input(type, 1)];
    const index = k.emit("BitwiseAnd", scalar, k.input(scalar, 3), k.constant(scalar, 3));
    const indexIn = (row) => Number(row[3] & 3n);
    const seven = k.constant(scalar, 7);
    check("shuffle", k.emit("VectorShuffle", vector(scalar, 2), a, b, "3 4"), (_, row, lane) => row[[3, 1][lane]]);
    check("extract", k.emit("VectorExtractDynamic", scalar, a, index), (_, row) => row[indexIn(row)]);
    check("insert", k.emit("VectorInsertDynamic", type, a, seven, index), (at, row, lane) =>
      lane === indexIn(row) ? 7 : at(0),
    );
    check("insert at 2", k.emit("CompositeInsert", type, seven, a, 2), (at, _, lane) => (lane === 2 ? 7 : at(0)));
    const joined = k.emit("CompositeConstruct", type, k.input(vector(scalar, 3), 0), seven);
    check("construct", joined, (at, _, lane) => (lane === 3 ? 7 : at(0)));
    const u = (x) => asUintN(widthOf(scalar), x);
    check("select", k.emit("Select", type, k.emit("ULessThan", "boolx4", a, b), a, b), (at) => min(u(at(0)), u(at(1))));
    k.globals.add(`%null = OpConstantNull %${type}`);
    check("null", k.emit("ISub", type, "%null", a), (at) => -at(0));
    const pointer = k.emit("AccessChain", k.variable(seven).type, k.variable(a), index);
    check("chain", k.emit("Load", scalar, pointer), (_, row) => row[indexIn(row)]);

    const selector = k.input(scalar, 0);
    const far = scalar[0] === "i" ? -(1n << BigInt(widthOf(scalar) - 1)) : 65535n;
    k.code.push(`OpSelectionMerge %merge None OpSwitch ${selector.id} %other ${far} %far 0 %near 3 %near
      %far = OpLabel OpBranch %merge %near = OpLabel OpBranch %merge %other = OpLabel OpBranch %merge %merge = OpLabel`);
    const phi = k.emit("Phi", scalar, seven, "%far", k.constant(scalar, far), "%near", selector, "%other");
    check("switch", phi, (at) => (u(at(0)) === u(far) ? 7 : [0n, 3n].includes(u(at(0))) ? far : at(0)));
  }),
);

test.each(["8", "32", "64"])("dot products of %s bits", (width) =>
  expectResults((k: IntegerKernel, check) => {
    for (const [op, ...signs] of [
      ["SDot", "i", "i"],
      ["UDot", "u", "u"],
      ["SUDot", "i", "u"],
    ])
      for (const shape of ["32", "8x4", "8x3", "16x2"].filter((it) => it === "32" || parseInt(it) <= Number(width))) {
        const type = signs[0] + width;
        const isPacked = shape === "32";
        const factors = signs.map((sign, i) => k.input((isPacked ? "u" : sign) + shape, i));
        const format = isPacked ? "PackedVectorFormat4x8Bit" : "";
        const read = (sign, bits, x) => (sign === "i" ? asIntN : asUintN)(bits, x);
        const products = (row) =>
          Array.from({ length: isPacked ? 4 : lanesOf(shape) }, (_, lane) => {
            const [a, b] = signs.map((sign, i) =>
              isPacked
                ? read(sign, 8, row[i] >> BigInt(8 * lane))
                : read(sign, Number(scalarOf(shape)), row[(i + lane) % INPUTS]),
            );
            return a * b;
          });
        const sum = (list) => list.reduce((a, b) => a + b);
        check(`${op} ${shape}`, k.emit(op, type, ...factors, format), (_, row) => sum(products(row)));
        const least = type[0] === "i" ? -(1n << (BigInt(width) - 1n)) : 0n;
        const most = least + (1n << BigInt(width)) - 1n;
        check(`${op}AccSat ${shape}`, k.emit(`${op}AccSat`, type, ...factors, k.input(type, 0), format), (at, row) =>
          sum(products(row).map(abs)) > most
            ? undefined
            : min(max(sum(products(row)) + read(type[0], Number(width), at(0)), least), most),
        );
      }
  }),
);
