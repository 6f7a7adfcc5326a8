// One export of the module that stands for a shader.
import { printableJson } from "../../text/printable.js";

export interface Export {
  readonly name: string;
  /** One line for the declarations. */
  readonly help: string;
  readonly type: string;
  /** An expression with no effect, so that a bundle holds it only if it is imported. It names other exports as `$$name`. */
  readonly value: string;
}

/** JSON is also a type, of literals and tuples. Parsing it, unlike a literal, gives no meaning to `__proto__`. */
export const data = (name: string, help: string, value: unknown): Export => ({
  name,
  help,
  type: printableJson(value),
  value: `/* @__PURE__ */ JSON.parse(${JSON.stringify(JSON.stringify(value))})`,
});
