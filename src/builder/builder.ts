import { ShaderBuilder } from "./shaders/entry-points.js";

/**
 * Writes a SPIR-V module from typed calls. It emits what it is told, and folds nothing. Besides its own methods, it has
 * one for each opcode, such as `iAdd` for `OpIAdd`.
 */
export class Builder extends ShaderBuilder {}
