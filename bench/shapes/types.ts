// Modules that grow in types and constants.
import { times } from "../../test/support/large-programs.js";
import { before, bind, list, numbers, shape, sumLoads, sums, type Parts, type Shape } from "./parts.js";

/** A second buffer, `%data`, whose block is `%Data`. */
const withBlock = (parts: Parts): Parts => ({
  ...parts,
  uses: "%data",
  decorations: `OpDecorate %Data Block ${bind("data", 0, 1)} ${parts.decorations}`,
  globals: `${parts.globals} %pData = OpTypePointer StorageBuffer %Data %data = OpVariable %pData StorageBuffer`,
});
export const offsets = (struct: string, n: number) =>
  times(n, (i) => `OpMemberDecorate %${struct} ${i} Offset ${4 * i}`);
export const members = (n: number, name: (i: number) => string): Parts =>
  withBlock({
    debug: times(n, (i) => `OpMemberName %Data ${i} "${name(i)}"`),
    decorations: offsets("Data", n),
    globals: `%Data = OpTypeStruct ${list(n, () => "%uint")} ${times(n, (i) => `%c${i} = OpConstant %uint ${i}`)}`,
    code: sumLoads(
      n,
      (i) => `%p${i}`,
      (i) => `%p${i} = OpAccessChain %pWord %data %c${i}`,
    ),
  });
const doubling = (n: number) =>
  `%s0 = OpTypeStruct %uint ${times(n, (i) => `%s${i + 1} = OpTypeStruct %s${i} %s${i}`)}`;
const copyLocal = (type: string): Parts => ({
  uses: "%g",
  globals: `%pOwn = OpTypePointer Function ${type} %pKept = OpTypePointer Private ${type} %g = OpVariable %pKept Private`,
  locals: "%a = OpVariable %pOwn Function",
  code: `%l = OpLoad ${type} %g OpStore %a %l %again = OpLoad ${type} %a OpStore %g %again`,
});
export const after = (globals: string, parts: Parts): Parts => ({ ...parts, globals: `${globals} ${parts.globals}` });

export const TYPES: Record<string, Shape> = {
  members: shape(1000, (n) => members(n, (i) => `m${i}`)),
  "members of one name": shape(1000, (n) => members(n, () => "m")),
  "members of a uniform block": shape(1000, (n) => {
    const { decorations, globals, code } = members(n, () => "m");
    const block = "OpDecorate %Data Block";
    return {
      uses: "%data",
      decorations: `${decorations!.replace(block, "")} ${block}`,
      globals: `${globals!.replaceAll("StorageBuffer", "Uniform")} %pUniform = OpTypePointer Uniform %uint`,
      code: code!.replaceAll("%pWord", "%pUniform"),
    };
  }),
  "members of one local": shape(1000, (n) => ({
    globals: `${numbers(n)} %S = OpTypeStruct ${list(n + 2, () => "%uint")} %pS = OpTypePointer Function %S`,
    locals: "%a = OpVariable %pS Function",
    code: `${times(n, (i) => `%p${i} = OpAccessChain %pLocal %a %c${i} OpStore %p${i} %x`)} ${sumLoads(n, (i) => `%p${i}`)}`,
  })),
  "access chains into nested arrays": shape(1000, (n) => ({
    globals: `%s0 = OpTypeArray %uint %1 ${times(n, (i) => `%s${i + 1} = OpTypeArray %s${i} %1`)}
      ${times(n + 1, (i) => `%ps${i} = OpTypePointer Function %s${i}`)}`,
    locals: `%a${n} = OpVariable %ps${n} Function`,
    code: `${times(n, (i) => `%a${n - 1 - i} = OpAccessChain %ps${n - 1 - i} %a${n - i} %0`)}
      %p = OpAccessChain %pLocal %a0 %x OpStore %p %x ${sumLoads(1, () => "%p")}`,
  })),
  "members of a local, copied often": shape(500, (n) => ({
    globals: `%S = OpTypeStruct ${list(n, () => "%uint")} %pS = OpTypePointer Function %S`,
    locals: "%a = OpVariable %pS Function %b = OpVariable %pS Function",
    code: `%p = OpAccessChain %pLocal %a %0 %q = OpAccessChain %pLocal %b %0 ${sumLoads(
      n,
      () => "%q",
      (i) => `OpStore %p ${before(i)} %s${i} = OpLoad %S %a OpStore %b %s${i}`,
    )}`,
  })),
  "equal structs": shape(1000, (n) => ({ globals: times(n, (i) => `%s${i} = OpTypeStruct %uint %float`) })),
  "nested structs in a buffer": shape(25, (n) =>
    withBlock({
      decorations: `${times(n + 1, (i) => offsets(`s${i}`, 1))} ${offsets("Data", 1)}`,
      globals: `%s0 = OpTypeStruct %uint ${times(n, (i) => `%s${i + 1} = OpTypeStruct %s${i}`)} %Data = OpTypeStruct %s${n}`,
      code: `%p = OpAccessChain %pWord %data ${list(n + 2, () => "%0")} OpStore %p %x`,
    }),
  ),
  "nested arrays in a buffer": shape(1000, (n) =>
    withBlock({
      decorations: `${times(n + 1, (i) => `OpDecorate %s${i} ArrayStride 4`)} ${offsets("Data", 1)}`,
      globals: `%s0 = OpTypeArray %uint %1 ${times(n, (i) => `%s${i + 1} = OpTypeArray %s${i} %1`)} %Data = OpTypeStruct %s${n}`,
      code: `%l = OpLoad %Data %data OpStore %data %l`,
    }),
  ),
  "nested arrays in a local": shape(1000, (n) =>
    after(`%s0 = OpTypeArray %uint %1 ${times(n, (i) => `%s${i + 1} = OpTypeArray %s${i} %1`)}`, copyLocal(`%s${n}`)),
  ),
  "structs that double, in a local": shape(25, (n) => after(doubling(n), copyLocal(`%s${n}`))),
  // Offsets have 32 bits, which ends the doubling.
  "structs that double, in a buffer": shape(2, (n) =>
    withBlock({
      decorations: `${offsets("s0", 1)} ${offsets("Data", 1)}
        ${times(n, (i) => `${offsets(`s${i + 1}`, 1)} OpMemberDecorate %s${i + 1} 1 Offset ${4 * 2 ** i}`)}`,
      globals: `${doubling(n)} %Data = OpTypeStruct %s${n}`,
      code: `%l = OpLoad %Data %data OpStore %data %l`,
    }),
  ),
  "structs that point at the one before": shape(500, (n) =>
    withBlock({
      capabilities: "OpCapability PhysicalStorageBufferAddresses",
      decorations: `${times(n + 1, (i) => `OpDecorate %s${i} Block ${offsets(`s${i}`, 1)}`)} ${offsets("Data", 1)}`,
      globals: `%s0 = OpTypeStruct %uint ${times(
        n,
        (i) => `%p${i} = OpTypePointer PhysicalStorageBuffer %s${i} %s${i + 1} = OpTypeStruct %p${i}`,
      )} %Data = OpTypeStruct %p${n - 1}`,
    }),
  ),
  "structs that point at the next, in a ring": shape(500, (n) =>
    withBlock({
      capabilities: "OpCapability PhysicalStorageBufferAddresses",
      decorations: `${times(n, (i) => `OpDecorate %s${i} Block ${offsets(`s${i}`, 1)}`)} ${offsets("Data", 1)}
        OpMemberDecorate %s0 1 Offset 8`,
      globals: `${times(n, (i) => `OpTypeForwardPointer %p${i} PhysicalStorageBuffer`)}
        ${times(n, (i) => `%s${i} = OpTypeStruct %p${(i + 1) % n} ${i === 0 ? "%uint" : ""}`)}
        ${times(n, (i) => `%p${i} = OpTypePointer PhysicalStorageBuffer %s${i}`)} %Data = OpTypeStruct %p0`,
    }),
  ),
  constants: shape(1000, (n) => ({ globals: numbers(n), code: sums(n, (i) => `%c${i}`) })),
  "parts of one constant": shape(1000, (n) => ({
    globals: `${numbers(n)} %Row = OpTypeArray %uint %c${n - 2} %row = OpConstantComposite %Row ${list(n, (i) => `%c${i}`)}`,
    code: sums(
      n,
      (i) => `%l${i}`,
      (i) => `%l${i} = OpCompositeExtract %uint %row ${i}`,
    ),
  })),
  "constants that double": shape(25, (n) => {
    const parts = copyLocal(`%s${n}`);
    const constants = times(n, (i) => `%k${i + 1} = OpConstantComposite %s${i + 1} %k${i} %k${i}`);
    const globals = `${doubling(n)} %k0 = OpConstantComposite %s0 %1 ${constants}`;
    return after(globals, { ...parts, code: `OpStore %g %k${n} ${parts.code}` });
  }),
  "specialization constants": shape(1000, (n) => ({
    debug: times(n, (i) => `OpName %c${i} "c${i}"`),
    decorations: times(n, (i) => `OpDecorate %c${i} SpecId ${i}`),
    globals: times(n, (i) => `%c${i} = OpSpecConstant %uint ${i}`),
    code: sums(n, (i) => `%c${i}`),
  })),
  "a chain of specialization operations": shape(1000, (n) =>
    withBlock({
      decorations: `OpDecorate %c0 SpecId 0 OpDecorate %Row ArrayStride 4 ${offsets("Data", 1)}`,
      globals: `%c0 = OpSpecConstant %uint 1 ${times(n, (i) => `%c${i + 1} = OpSpecConstantOp %uint IMul %c${i} %c${i}`)}
        %Row = OpTypeArray %uint %c${n} %Data = OpTypeStruct %Row`,
      code: `OpStore %word %c${n}`,
    }),
  ),
};
