// Products of vectors and matrices, and the functions of GLSL.std.450 that mix lanes. Each step is rounded.
import { partCount } from "../../ir/facts/composite-indices.js";
import { IrOp, type Node } from "../../ir/nodes.js";
import { typeOf } from "../../ir/values.js";
import { GLSLstd450 as Glsl, Op } from "../../spec/generated/enums.js";
import type { Generator, Handler, Handlers } from "../codegen/generator.js";
import { scalar, selected, type Scalar } from "../codegen/scalars.js";
import { Kind } from "../kinds.js";
import { difference, negation, product, quotient, sum } from "./floats.js";
import { glslLane } from "./glsl.js";
import { applyLane, scalarsOfArgs } from "./lanes.js";

type Vector = readonly Scalar[];

/** Arithmetic on scalars of one kind. */
class Algebra {
  constructor(
    private readonly g: Generator,
    private readonly kind: Kind,
  ) {}

  number(value: 0 | 1 | 2): Scalar {
    return scalar(this.kind, `${value}`);
  }

  plus(x: Scalar, y: Scalar): Scalar {
    return applyLane(this.g, sum, this.kind, x, y);
  }

  minus(x: Scalar, y: Scalar): Scalar {
    return applyLane(this.g, difference, this.kind, x, y);
  }

  times(x: Scalar, y: Scalar): Scalar {
    return applyLane(this.g, product, this.kind, x, y);
  }

  over(x: Scalar, y: Scalar): Scalar {
    return applyLane(this.g, quotient, this.kind, x, y);
  }

  negated(x: Scalar): Scalar {
    return applyLane(this.g, negation, this.kind, x);
  }

  root(x: Scalar): Scalar {
    return applyLane(this.g, glslLane(Glsl.Sqrt), this.kind, x);
  }

  dot(x: Vector, y: Vector): Scalar {
    return x.map((it, i) => this.times(it, y[i])).reduce((total, term) => this.plus(total, term));
  }

  length(x: Vector): Scalar {
    return x.length === 1 ? applyLane(this.g, glslLane(Glsl.FAbs), this.kind, x[0]) : this.root(this.dot(x, x));
  }

  ifNegative(test: Scalar, yes: Vector, no: Vector): Scalar[] {
    const condition = this.g.compute(Kind.Bool, `${test.code}<0`, [test]);
    return yes.map((it, i) => selected(this.g.code, condition, it, no[i]));
  }

  /** The same value, but undefined if it is zero. */
  unlessZero(x: Scalar, reason: string): Scalar {
    return { ...x, poison: this.g.poisonOf([x], [`${x.code}===0`, reason]) };
  }

  /** Of a square matrix, by its columns. */
  determinant(columns: readonly Vector[]): Scalar {
    if (columns.length === 1) return columns[0][0];
    return this.dot(
      columns[0],
      columns.map((_, row) => this.cofactor(columns, 0, row)),
    );
  }

  cofactor(columns: readonly Vector[], column: number, row: number): Scalar {
    const minor = this.determinant(columns.toSpliced(column, 1).map((it) => it.toSpliced(row, 1)));
    return (column + row) % 2 === 0 ? minor : this.negated(minor);
  }
}

const chunks = (lanes: Vector, count: number): Vector[] =>
  Array.from({ length: count }, (_, i) => lanes.slice((i * lanes.length) / count, ((i + 1) * lanes.length) / count));

const columnsOf = (g: Generator, matrix: Node): Vector[] => chunks(g.scalars(matrix), partCount(typeOf(matrix)));

const transposed = (columns: readonly Vector[]): Vector[] =>
  columns[0].map((_, row) => columns.map((column) => column[row]));

const onVectors =
  (compute: (a: Algebra, ...operands: Vector[]) => Vector): Handler =>
  (g, node) =>
    compute(new Algebra(g, g.kindOf(node)), ...scalarsOfArgs(g, node));

const onMatrix =
  (compute: (a: Algebra, columns: Vector[]) => Vector): Handler =>
  (g, node) =>
    compute(new Algebra(g, g.kindOf(node)), columnsOf(g, node.arg(0)));

/** A vector is one row on the left, or one column on the right. */
const matrixProduct: Handler = (g, node) => {
  const [left, right] = node.args;
  const a = new Algebra(g, g.kindOf(node));
  const rows = node.op === Op.VectorTimesMatrix ? [g.scalars(left)] : transposed(columnsOf(g, left));
  const columns = node.op === Op.MatrixTimesVector ? [g.scalars(right)] : columnsOf(g, right);
  return columns.flatMap((column) => rows.map((row) => a.dot(row, column)));
};

function inverse(a: Algebra, columns: Vector[]): Vector {
  const cofactors = columns.map((column, c) => column.map((_, row) => a.cofactor(columns, c, row)));
  const determinant = a.dot(columns[0], cofactors[0]);
  const divisor = a.unlessZero(determinant, "the inverse of a matrix whose determinant is 0");
  return transposed(cofactors).flatMap((column) => column.map((it) => a.over(it, divisor)));
}

function refract(a: Algebra, incident: Vector, normal: Vector, [ratio]: Vector): Vector {
  const [cosine, one] = [a.dot(normal, incident), a.number(1)];
  const square = a.minus(one, a.times(a.times(ratio, ratio), a.minus(one, a.times(cosine, cosine))));
  const back = a.plus(a.times(ratio, cosine), a.root(square));
  const bent = incident.map((it, i) => a.minus(a.times(ratio, it), a.times(back, normal[i])));
  return a.ifNegative(
    square,
    bent.map(() => a.number(0)),
    bent,
  );
}

export const geometryHandlers = (): Handlers => ({
  [Op.Dot]: onVectors((a, x, y) => [a.dot(x, y)]),
  [Op.OuterProduct]: onVectors((a, x, y) => y.flatMap((factor) => x.map((it) => a.times(it, factor)))),
  [Op.VectorTimesMatrix]: matrixProduct,
  [Op.MatrixTimesVector]: matrixProduct,
  [Op.MatrixTimesMatrix]: matrixProduct,
  [Op.Transpose]: onMatrix((_, columns) => transposed(columns).flat()),
  [IrOp.Glsl + Glsl.Determinant]: onMatrix((a, columns) => [a.determinant(columns)]),
  [IrOp.Glsl + Glsl.MatrixInverse]: onMatrix(inverse),
  [IrOp.Glsl + Glsl.Length]: onVectors((a, x) => [a.length(x)]),
  [IrOp.Glsl + Glsl.Distance]: onVectors((a, x, y) => [a.length(x.map((it, i) => a.minus(it, y[i])))]),
  [IrOp.Glsl + Glsl.Normalize]: onVectors((a, x) => {
    const length = a.length(x);
    return x.map((it) => a.over(it, length));
  }),
  [IrOp.Glsl + Glsl.Cross]: onVectors((a, x, y) =>
    x.map((_, i) => a.minus(a.times(x[(i + 1) % 3], y[(i + 2) % 3]), a.times(x[(i + 2) % 3], y[(i + 1) % 3]))),
  ),
  [IrOp.Glsl + Glsl.FaceForward]: onVectors((a, normal, incident, reference) =>
    a.ifNegative(
      a.dot(reference, incident),
      normal,
      normal.map((it) => a.negated(it)),
    ),
  ),
  [IrOp.Glsl + Glsl.Reflect]: onVectors((a, incident, normal) => {
    const twice = a.times(a.number(2), a.dot(normal, incident));
    return incident.map((it, i) => a.minus(it, a.times(twice, normal[i])));
  }),
  [IrOp.Glsl + Glsl.Refract]: onVectors(refract),
});
