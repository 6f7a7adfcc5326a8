// For each reflected type: its types in TypeScript, and the expressions that store and load it.
import type { ArrayType, MatrixType, PointerType, ReflectedType, ScalarType } from "./types.js";
import type { Helper } from "./typescript-runtime.js";

/** How a value is typed where it is written whole, written in part, and read. */
export interface Spelling {
  whole: string;
  partial: string;
  loaded: string;
}

/** `put` stores the value in `view`, and `get` loads it from there. */
export interface Codec extends Spelling {
  put: string;
  get: string;
}

/** The expressions for a value and its byte offset, and how many loops are around them. */
export interface Site {
  value: string;
  at: string;
  depth: number;
  /** Of the array whose element it is. */
  stride?: number;
}

/** What the codecs need declared around them. */
export interface Declarer {
  /** The types of a struct or a reference. The functions `put` and `get` of it end in the name `whole`. */
  spellingOf(type: ReflectedType, stride: number | undefined): Spelling;
  follow(pointer: PointerType): void;
  use(helper: Helper): string;
}

const BYTE: ScalarType = { kind: "uint", size: 1, width: 8 };
/** A 4 by 4 matrix is the longest list that is read as a tuple. */
const MAX_TUPLE = 16;

export class Codecs {
  constructor(private readonly declarer: Declarer) {}

  of(type: ReflectedType, site: Site): Codec {
    switch (type.kind) {
      case "reference":
      case "struct": {
        const spelling = this.declarer.spellingOf(type, site.stride);
        const { whole } = spelling;
        return {
          ...spelling,
          put: `put${whole}(view, ${site.at}, ${site.value}, isWhole)`,
          get: `get${whole}(view, ${site.at})`,
        };
      }
      case "vector":
        return this.fixed(type.element, site, type.count, (i) => `${i} * ${type.element.size}`);
      case "matrix":
        return this.matrix(type, site);
      case "array":
        return this.array(type, site);
      case "pointer":
        this.declarer.follow(type);
        return this.scalar({ kind: "uint", size: type.size, width: type.size * 8 }, site);
      case "image":
      case "opaque":
        return this.bytes(type.size, site);
      default:
        return this.scalar(type, site);
    }
  }

  /** `given` stands before the length of a runtime array, and may take its place. */
  array({ element, count, stride }: ArrayType, site: Site, given = ""): Codec {
    const fitting = stride > 0 ? `Math.floor((view.byteLength - (${site.at})) / ${stride})` : "0";
    const [most, length] = count === "unbounded" ? [Infinity, given + fitting] : [count, `${count}`];
    const item = this.list(element, site, [0, most], length, (i) => `${i} * ${stride}`, stride);
    return {
      ...item,
      whole: `List<${item.whole}>`,
      partial: `List<${item.partial} | undefined>`,
      loaded: `${item.loaded}[]`,
    };
  }

  /** A flat list, column after column, whichever order the buffer has. */
  private matrix({ element, columns, rows, stride, rowMajor }: MatrixType, site: Site): Codec {
    const [across, down] = rowMajor ? [element.size, stride] : [stride, element.size];
    const offset = (i: string): string => `Math.floor(${i} / ${rows}) * ${across} + (${i} % ${rows}) * ${down}`;
    return this.fixed(element, site, columns * rows, offset);
  }

  private bytes(size: number, site: Site): Codec {
    return this.fixed(BYTE, site, size, (i) => i);
  }

  private fixed(element: ScalarType, site: Site, count: number, offset: (index: string) => string): Codec {
    const { whole: scalar, put, get } = this.list(element, site, [count, count], `${count}`, offset);
    const whole = `$Fixed<${scalar}, ${count}>`;
    if (count > MAX_TUPLE) return { whole, partial: whole, loaded: `${scalar}[]`, put, get };
    const loaded = `[${new Array<string>(count).fill(scalar).join(", ")}]`;
    return { whole, partial: whole, loaded, put, get: `${get}« as ${loaded}»` };
  }

  /** The types of one element, with the code for all of them. */
  private list(
    element: ReflectedType,
    { value, at, depth }: Site,
    [least, most]: readonly [number, number],
    length: string,
    offset: (index: string) => string,
    stride?: number,
  ): Codec {
    const i = `i${depth}`;
    const item = this.of(element, { value: "item", at: `${at} + ${offset(i)}`, depth: depth + 1, stride });
    return {
      ...item,
      put: `${this.declarer.use("each")}(${value}, ${least}, ${most}, (item, ${i}) => ${item.put})`,
      get: `${this.declarer.use("list")}(${length}, (${i}) => ${item.get})`,
    };
  }

  private scalar({ kind, size, encoding }: ScalarType, site: Site): Codec {
    if (![1, 2, 4, 8].includes(size)) return this.bytes(size, site);
    const ieee = kind === "float" && !encoding;
    const family = ieee && size >= 4 ? "Float" : `${size === 8 ? "Big" : ""}${kind === "int" ? "Int" : "Uint"}`;
    const order = size > 1 ? ", true" : "";
    const load = `view.get${family}${size * 8}(${site.at}${order})`;
    const codec = (type: string, bits: string, get: string): Codec => ({
      whole: type,
      partial: type,
      loaded: type,
      put: `view.set${family}${size * 8}(${site.at}, ${bits}${order})`,
      get,
    });
    if (kind === "bool") return codec("boolean", `${site.value} ? 1 : 0`, `${load} !== 0`);
    if (ieee && size === 2)
      return codec(
        "number",
        `${this.declarer.use("toHalf")}(${site.value})`,
        `${this.declarer.use("fromHalf")}(${load})`,
      );
    return codec(family.startsWith("Big") ? "bigint" : "number", site.value, load);
  }
}
