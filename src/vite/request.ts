// What an import asks for. After a shader's path it may name more stages and macros, each after a plus sign:
//
//   ./mesh.vert+mesh.frag+LIGHTS=4
//
// That is a path to TypeScript, so each combination has a declaration file of its own; a query would have none. For Vite
// the module's id is the first file with the rest as a query, which keeps that file watched.
import { posix } from "node:path";

const GLSL = "vert|frag|comp|geom|tesc|tese|mesh|task|rgen|rint|rahit|rchit|rmiss|rcall";
const SOURCES = `(?:${GLSL})(?:\\.glsl)?|hlsl|slang`;
const EXTENSION = `\\.(?:spv|spvasm|${SOURCES})`;

/** Matches an import of a shader, with or without more after it. */
export const SPECIFIER = new RegExp(`${EXTENSION}(?:\\+[^?]*)?$`);
const JOINED = new RegExp(`^([^?]*?${EXTENSION})\\+([^?]+)$`);
const SHADER = new RegExp(`${EXTENSION}$`);
const DEFINE = /^([A-Za-z_]\w*)(?:=([\w.-]*))?$/;
/** Vite tells kinds of module by how an id ends, so it must not end in the user's text. */
const ID = /^([^\0?]+)(?:\?with=([^&]+)&spirts)?$/;

export interface Request {
  /** The stages, as absolute paths. */
  readonly files: readonly string[];
  readonly defines: Record<string, string>;
  /** The absolute form of the import, which its declarations are named after. */
  readonly path: string;
  /** A part that is neither a shader nor a macro. */
  readonly stray: string | undefined;
}

export const isSource = (file: string): boolean => !/\.spv(asm)?$/.test(file);

/** The first shader of an import that names more, and the rest. */
export function split(specifier: string): [first: string, rest: string] | undefined {
  const match = JOINED.exec(specifier);
  return match ? [match[1], match[2]] : undefined;
}

export const idOf = (file: string, rest: string): string => `${file}?with=${rest}&spirts`;

/** Nothing for other files, the virtual modules of other plugins, and imports with a query such as `?url`. */
export function requestOf(id: string): Request | undefined {
  const [, file = "", rest] = (ID.exec(id) ?? []) as (string | undefined)[];
  if (!SHADER.test(file)) return undefined;
  const parts = rest?.split("+") ?? [];
  const macros = parts.map((part) => DEFINE.exec(part));
  const others = parts.filter((_, i) => macros[i] === null);
  return {
    files: [file, ...others.map((it) => posix.join(posix.dirname(file), it))],
    defines: Object.fromEntries(macros.filter((it) => it !== null).map(([, name, value = "1"]) => [name, value])),
    path: rest === undefined ? file : `${file}+${rest}`,
    stray: others.find((it) => !SHADER.test(it)),
  };
}
