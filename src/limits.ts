// Every limit past which input is refused. docs/limits.md explains them.

/** The largest module that is read or written. */
export const MAX_MODULE_BYTES = 256 * 2 ** 20;

/** The longest assembly text that is read or written as bytes. */
export const MAX_TEXT_BYTES = 2000 * 2 ** 20;

/** The longest string that V8 makes, less a margin; other engines allow more. */
export const MAX_STRING_BYTES = 2 ** 29 - 2 ** 10;

// What keeps an object for each instruction takes only as many as fit a heap of 4 GB, whatever their opcodes.

/** For a `Module`, at up to 130 bytes each. It is also below the most entries that a `Map` can have. */
export const MAX_PARSED_INSTRUCTIONS = 16_000_000;

/** For what follows a module's control flow or pointers, at up to 340 bytes each. */
export const MAX_ANALYZED_INSTRUCTIONS = 10_000_000;

/** For a `Program` or a diff, at up to 600 bytes each. */
export const MAX_LOWERED_INSTRUCTIONS = 5_000_000;

/** The members of all the structs of a module that is reflected. */
export const MAX_REFLECTED_MEMBERS = 5_000_000;

/** How many decorations a module's decoration groups may expand to. */
export const MAX_GROUP_DECORATIONS = 4_194_304;

/** The format keeps an instruction's length in 16 bits. */
export const MAX_INSTRUCTION_WORDS = 0xffff;

/** How many instructions one step of `toWgsl` may add by copying functions or spelling out values. */
export const MAX_WGSL_ADDED_INSTRUCTIONS = 500_000;

/** The binding numbers of a group on every WebGPU device. */
export const MAX_WEBGPU_BINDINGS = 1000;

/** The locations of a stage's inputs or outputs in a translation to WGSL. Devices have far fewer. */
export const MAX_WGSL_LOCATIONS = 256;

/** The bind groups of a translation to WGSL. Devices have far fewer. */
export const MAX_WEBGPU_GROUPS = 64;

/** The cases that a translation to WGSL may write, in all, to choose among arrays of descriptors. */
export const MAX_DESCRIPTOR_CASES = 65_536;

/** What `spirts/run` takes. */
export const RUN_LIMITS = {
  workgroupInvocations: 1024,
  dispatchInvocations: 2 ** 31,
  /** Of a workgroup's variables together with those of all its invocations. */
  variableBytes: 256 * 2 ** 20,
  /** Of one buffer or texture, so that an offset is an `int32`. */
  bufferBytes: 2 ** 31 - 1,
  /** Of the generated code. */
  statements: 1_000_000,
  callDepth: 1000,
  typeDepth: 255,
  /** Of a rectangle that is drawn. */
  pixels: 2 ** 26,
};

// The specification's universal limits.

export const MAX_ID_BOUND = 0x3fffff;
/** How deep constructs may nest. */
export const MAX_NESTING = 1023;
export const MAX_STRUCT_DEPTH = 255;
export const MAX_INDEXES = 255;

/** Those that the validator's options can change, and our own on its output. */
export const VALIDATOR_LIMITS = {
  maxStructMembers: 16383,
  maxStructDepth: MAX_STRUCT_DEPTH,
  maxLocalVariables: 524287,
  maxGlobalVariables: 65535,
  maxSwitchBranches: 16383,
  maxFunctionArgs: 255,
  maxControlFlowNestingDepth: MAX_NESTING,
  maxAccessChainIndexes: MAX_INDEXES,
  maxIdBound: MAX_ID_BOUND,
  maxDiagnostics: 1000,
};

/** What the WGSL specification makes every browser take. */
export const WGSL_LIMITS = {
  structMembers: 1023,
  typeDepth: 15,
  parameters: 255,
  caseSelectors: 1023,
  constructorElements: 2047,
};
