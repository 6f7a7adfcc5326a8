import { ShaderBuilder } from "./shaders.js";

/** Writes a SPIR-V module from typed calls. It emits what it is told, and folds nothing. */
export class Builder extends ShaderBuilder {}
