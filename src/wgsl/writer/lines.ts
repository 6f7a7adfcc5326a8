import type { Node } from "../../ir/nodes.js";

/** By depth: what ends a line and indents the next. */
const BREAKS = /* @__PURE__ */ Array.from({ length: 128 }, (_, depth) => "\n".padEnd(1 + 2 * depth));

/** Lines of WGSL, each with how deep it is indented and the node that it was written for. */
export class Lines {
  readonly texts: string[] = [];
  readonly depths: number[] = [];
  readonly nodes: (Node | null)[] = [];

  get length(): number {
    return this.texts.length;
  }

  add(text: string, depth = 0, node: Node | null = null): void {
    this.texts.push(text);
    this.depths.push(depth);
    this.nodes.push(node);
  }

  addAll({ texts, depths, nodes }: Lines): void {
    for (let i = 0; i < texts.length; i++) this.add(texts[i], depths[i], nodes[i]);
  }

  insert(at: number, text: string, depth: number, node: Node | null): void {
    this.texts.splice(at, 0, text);
    this.depths.splice(at, 0, depth);
    this.nodes.splice(at, 0, node);
  }

  /** Takes a line back, by default the last, and gives its text. */
  remove(at = this.length - 1): string {
    this.depths.splice(at, 1);
    this.nodes.splice(at, 1);
    return this.texts.splice(at, 1)[0];
  }

  text(): string {
    const { texts, depths } = this;
    let text = texts[0] ?? "";
    for (let i = 1; i < texts.length; i++) text += BREAKS[depths[i] & 127] + texts[i];
    return `${text}\n`;
  }
}
