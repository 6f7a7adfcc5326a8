// How invocations hand values to each other: each leaves its own in arrays, and all meet before any looks.
import { toSlot } from "../codegen/code.js";
import type { Generator } from "../codegen/generator.js";
import { either, mapFields, readAt, type Scalar } from "../codegen/scalars.js";
import { Kind } from "../kinds.js";

export class Exchange {
  private readonly arrays: Scalar[];
  private readonly active: string;

  /** It ends the sweep. */
  constructor(
    private readonly g: Generator,
    values: readonly Scalar[],
  ) {
    const { code } = g;
    this.active = code.array(Kind.Bool, code.lanes, "false");
    code.effect(`${this.active}[l]=1`);
    this.arrays = values.map((value) =>
      mapFields(value, (field, kind) => {
        const array = code.array(kind);
        code.effect(`${array}[l]=${toSlot(kind, field)}`);
        return array;
      }),
    );
    g.steps.meet();
  }

  /** Whether an invocation of the workgroup, which may not exist, takes part. */
  isActive(invocation: string): string {
    return `${this.active}[${invocation}]===1`;
  }

  /**
   * The values of an invocation. If that takes no part they are undefined, for this `reason`, and are the reader's own.
   * With no reason they are not poisoned.
   */
  from(invocation: Scalar, reason?: string): Scalar[] {
    const { g } = this;
    const isThere = g.code.define(Kind.Bool, this.isActive(invocation.code));
    const index = g.code.define(Kind.I32, `${isThere}?${invocation.code}:l`);
    const poison = g.poisonOf([invocation], reason === undefined ? undefined : [`!${isThere}`, reason]);
    return this.arrays.map((array) => {
      const value = readAt(g.code, array, index);
      return { ...value, poison: either(g.code, [poison, value.poison]) };
    });
  }
}
