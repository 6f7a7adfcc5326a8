import type { Handlers } from "../codegen/generator.js";

export const imageHandlers = (): Handlers => ({});

export const takesDerivatives = (_op: number): boolean => false;
