// Modules for the tests of the inspector's Bindings tab.

/** A module whose variable %data, a storage buffer with no set or binding, holds the type %Data. */
export const buffer = (notes: string, types: string, code = ""): string => `
  OpCapability Shader  OpCapability Int64  OpCapability PhysicalStorageBufferAddresses
  OpMemoryModel PhysicalStorageBuffer64 GLSL450  OpEntryPoint GLCompute %main "main" %data
  ${notes}
  %void = OpTypeVoid  %fn = OpTypeFunction %void  %uint = OpTypeInt 32 0  %float = OpTypeFloat 32
  %vec3 = OpTypeVector %float 3  %mat = OpTypeMatrix %vec3 2  %many = OpConstant %uint 1000
  ${types}
  %toData = OpTypePointer StorageBuffer %Data  %data = OpVariable %toData StorageBuffer
  %main = OpFunction %void None %fn  %entry = OpLabel  ${code}  OpReturn  OpFunctionEnd`;

/** Names a struct's members, and places them. */
export const members = (struct: string, offsets: Record<string, number>): string =>
  Object.entries(offsets)
    .map(([name, at], i) => `OpMemberName ${struct} ${i} "${name}"  OpMemberDecorate ${struct} ${i} Offset ${at}`)
    .join("\n");

/** 1,000 floats 8 bytes apart, then an address of an `A`, which points to a `B`, which points to both. */
export const LINKED = buffer(
  `OpName %data "data"  OpName %A "A"  OpName %B "B"
  ${members("%Data", { ...Object.fromEntries(Array.from({ length: 1000 }, (_, i) => [`m${i}`, 8 * i])), head: 8000 })}
  ${members("%A", { weight: 0, b: 8 })}  ${members("%B", { a: 0, next: 8 })}`,
  `OpTypeForwardPointer %toA PhysicalStorageBuffer  OpTypeForwardPointer %toB PhysicalStorageBuffer
  %A = OpTypeStruct %float %toB  %B = OpTypeStruct %toA %toB
  %toA = OpTypePointer PhysicalStorageBuffer %A  %toB = OpTypePointer PhysicalStorageBuffer %B
  %Data = OpTypeStruct ${"%float ".repeat(1000)} %toA`,
);
