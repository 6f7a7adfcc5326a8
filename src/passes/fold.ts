import type { Node } from "../ir/nodes.js";
import type { Program } from "../ir/program.js";

/** Simplifies one instruction at a time. */
export class Folder {
  constructor(readonly program: Program) {}

  /** Call this before folding the nodes of `fn`. */
  enter(_fn: Node): void {}

  /**
   * The value that replaces `node`, whose args must be resolved; `node` itself if it was rewritten in place; or `null`.
   * New nodes, already folded, are pushed to `emit` and must stand before `node`.
   */
  fold(_node: Node, _emit: Node[]): Node | null {
    return null;
  }
}
