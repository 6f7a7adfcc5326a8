// Makes identifiers of a module's names, which may be any text. Only ASCII letters, digits and underscores get through.
import type { Node } from "../ir/nodes.js";
import { once } from "../once.js";

/** What can name nothing, not even a member: keywords and reserved words. */
const RESERVED = `alias break case const const_assert continue continuing default diagnostic discard else enable false fn for if
  let loop override requires return struct switch true var while NULL Self abstract active alignas alignof as asm
  asm_fragment async attribute auto await become binding_array cast catch class co_await co_return co_yield coherent
  column_major common compile compile_fragment concept const_cast consteval constexpr constinit crate debugger decltype
  delete demote demote_to_helper do dynamic_cast enum explicit export extends extern external fallthrough filter final
  finally friend from fxgroup get goto groupshared highp impl implements import inline instanceof interface layout lowp
  macro macro_rules match mediump meta mod module move mut mutable namespace new nil noexcept noinline nointerpolation
  non_coherent noncoherent noperspective null nullptr of operator package packoffset partition pass patch pixelfragment
  precise precision premerge priv protected pub public readonly ref regardless register reinterpret_cast require
  resource restrict self set shared sizeof smooth snorm static static_assert static_cast std subroutine super target
  template this thread_local throw trait try type typedef typeid typename typeof union unless unorm unsafe unsized use
  using varying virtual volatile wgsl where with writeonly yield`;

/** What a declaration may hide, though the translation needs it: types, built-in functions and enumerants. */
const PREDECLARED = `bool f16 f32 f64 i32 i64 u32 u64 array atomic ptr sampler sampler_comparison function private workgroup
  uniform storage immediate read write read_write abs acos acosh all any arrayLength asin asinh atan atan2 atanh bitcast
  ceil clamp cos cosh countLeadingZeros countOneBits countTrailingZeros cross degrees determinant distance dot
  dot4I8Packed dot4U8Packed exp exp2 extractBits faceForward firstLeadingBit firstTrailingBit floor fma fract frexp
  insertBits inverseSqrt ldexp length log log2 max min mix modf normalize pow quantizeToF16 radians reflect refract
  reverseBits round saturate select sign sin sinh smoothstep sqrt step tan tanh transpose trunc storageBarrier
  workgroupBarrier workgroupUniformLoad`;

/** The families of predeclared names, texel formats among them. */
const PREDECLARED_FAMILIES =
  /^(vec[234][fhiu]?|mat[234]x[234][fh]?|texture_(depth|storage|multisampled|external|cube|[123]d)\w*|texture(Sample|Load|Store|Gather|Num|Dimensions|Barrier)\w*|(atomic|subgroup|quad)[A-Z]\w*|(un)?pack[24]x\w+|(dpd[xy]|fwidth)(Coarse|Fine)?|(r|rg|rgb|rgba|bgra)\d\w*(norm|int|float))$/;

const reservedWords = /* @__PURE__ */ once(() => new Set(RESERVED.split(/\s+/)));
const predeclaredWords = /* @__PURE__ */ once(() => new Set(PREDECLARED.split(/\s+/)));

const MAX_LENGTH = 64;
/** glslang adds a function's signature to its name, and DXC and Slang put their own words first. */
const COMPILERS_PART = /^(?:type|(?:in|out|param)\.var|entryPointParam_\w+|src)\.|\(.*/gs;
/** What cleaning would leave as it is. */
const TIDY = /^[A-Za-z](?:_?[A-Za-z0-9])*$/;
const PLAIN = /^_?[A-Za-z][A-Za-z0-9_]*$/;

/** An identifier that looks like `name`, or else `fallback`. It may still be a reserved word. */
export function identifierFor(name: string | undefined, fallback: string): string {
  if (name === undefined) return fallback;
  if (name.length <= MAX_LENGTH && PLAIN.test(name)) return name;
  const own = name.replace(COMPILERS_PART, "");
  if (own.length <= MAX_LENGTH && TIDY.test(own)) return own;
  const cleaned = own
    .replace(/[^A-Za-z0-9]+/g, "_")
    .slice(0, MAX_LENGTH)
    .replace(/^_|_$/g, "");
  return cleaned === "" ? fallback : /^\d/.test(cleaned) ? `${fallback}_${cleaned}` : cleaned;
}

/** A set of names that must differ, such as the members of a struct. */
export class NameSet {
  /** For each name that is taken: the last suffix that was tried for it, so that many equal names take linear time. */
  private readonly taken = new Map<string, number>();

  has(name: string): boolean {
    return this.taken.has(name);
  }

  /** Takes `wanted`, or else the first of `wanted_1`, `wanted_2` and so on that `others` does not have either. */
  claim(wanted: string, others?: NameSet): string {
    const { taken } = this;
    let name = wanted;
    let suffix = taken.get(wanted) ?? 0;
    if (reservedWords().has(name)) name = `${wanted}_`;
    while (taken.has(name) || others?.has(name)) name = `${wanted}_${++suffix}`;
    taken.set(name, 0);
    if (suffix > 0) taken.set(wanted, suffix);
    return name;
  }
}

/** The names of a WGSL module, and of the function that is being written. No local hides a global that it could use. */
export class Names {
  private readonly globals = new NameSet();
  private locals = new NameSet();
  private readonly byNode = new Map<Node, string>();
  private temporaries = 0;

  /** The name of a global or a function. It is chosen when first asked for. */
  of(node: Node, fallback = "global"): string {
    let name = this.byNode.get(node);
    if (name === undefined) this.byNode.set(node, (name = this.global(node.name, fallback)));
    return name;
  }

  /** Whether `of` has been asked for its name. */
  has(node: Node): boolean {
    return this.byNode.has(node);
  }

  /** A new name in the module's scope. */
  global(name: string | undefined, fallback: string): string {
    return this.globals.claim(unhiding(identifierFor(name, fallback)), this.locals);
  }

  enterFunction(): void {
    this.locals = new NameSet();
    this.temporaries = 0;
  }

  /** A new name in the current function. */
  local(name: string | undefined): string {
    const wanted = identifierFor(name, "");
    // No identifier that comes from a name starts with an underscore and a digit.
    if (wanted === "") return `_${++this.temporaries}`;
    return this.locals.claim(unhiding(wanted[0] === "_" ? `v${wanted}` : wanted), this.globals);
  }
}

/** A name that hides nothing which WGSL predeclares. */
const unhiding = (name: string): string =>
  predeclaredWords().has(name) || PREDECLARED_FAMILIES.test(name) ? `${name}_` : name;

/** Whether a declaration may have this name, and hides nothing by it. */
export const isFreeName = (name: string): boolean => !reservedWords().has(name) && unhiding(name) === name;
