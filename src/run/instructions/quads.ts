// What fragment shaders have: derivatives across the four invocations of a quad, and helper invocations.
// A quad's invocations are its top left, top right, bottom left and bottom right pixels, in that order.
import { IrOp } from "../../ir/nodes.js";
import { GLSLstd450 as Glsl, Op } from "../../spec/generated/enums.js";
import { load } from "../codegen/access.js";
import type { Generator, Handler, Handlers } from "../codegen/generator.js";
import { rounded, scalar, type Scalar } from "../codegen/scalars.js";
import { Kind } from "../kinds.js";
import { Exchange } from "./exchange.js";
import { difference } from "./floats.js";
import { applyLane } from "./lanes.js";

const PARTED =
  "a derivative for which a neighbour in the quad is missing, since it took another branch or was discarded; compute it before that";

/** How values change toward the right and downward. A coarse derivative is the same for the whole quad. It ends the sweep. */
export function derivatives(g: Generator, values: readonly Scalar[], isCoarse: boolean): [dx: Scalar[], dy: Scalar[]] {
  if (g.machine.stage !== "fragment" && !g.machine.hasLinearQuads) g.refuse("derivatives in this kind of shader");
  const exchange = new Exchange(g, values);
  const [dx, dy] = [1, 2].map((bit) => {
    const [low, high] = [0, bit].map((side) =>
      exchange.from(scalar(Kind.I32, `(l&${~(isCoarse ? 3 : bit)}|${side})`), PARTED),
    );
    return values.map(({ kind }, i) => applyLane(g, difference, kind, high[i], low[i]));
  });
  return [dx, dy];
}

const derivative =
  (axis: "x" | "y" | "width", isCoarse: boolean): Handler =>
  (g, node) => {
    const [dx, dy] = derivatives(g, g.scalars(node.arg(0)), isCoarse);
    if (axis !== "width") return axis === "x" ? dx : dy;
    return dx.map((x, i) =>
      g.compute(x.kind, rounded(g.code, x.kind, `Math.abs(${x.code})+Math.abs(${dy[i].code})`), [x, dy[i]]),
    );
  };

/** It follows the slope that the input has across the quad. */
const interpolateAtOffset: Handler = (g, node) => {
  const [values, [x, y]] = [load(g, g.place(node.arg(0))), g.scalars(node.arg(1))];
  const [dx, dy] = derivatives(g, values, false);
  return values.map((it, i) =>
    g.compute(it.kind, rounded(g.code, it.kind, `${it.code}+${x.code}*${dx[i].code}+${y.code}*${dy[i].code}`), [
      it,
      x,
      y,
    ]),
  );
};

const helperFlag = ({ code, machine }: Generator): string => `${code.ref(machine.helpers)}[l]`;

export const quadHandlers = (): Handlers => ({
  [Op.DPdx]: derivative("x", false),
  [Op.DPdy]: derivative("y", false),
  [Op.Fwidth]: derivative("width", false),
  [Op.DPdxFine]: derivative("x", false),
  [Op.DPdyFine]: derivative("y", false),
  [Op.FwidthFine]: derivative("width", false),
  [Op.DPdxCoarse]: derivative("x", true),
  [Op.DPdyCoarse]: derivative("y", true),
  [Op.FwidthCoarse]: derivative("width", true),
  [IrOp.Glsl + Glsl.InterpolateAtOffset]: interpolateAtOffset,
  [Op.DemoteToHelperInvocation]: (g) => g.code.effect(`${helperFlag(g)}=1`),
  [Op.IsHelperInvocationEXT]: (g) => [g.compute(Kind.Bool, `${helperFlag(g)}!==0`, [])],
});
