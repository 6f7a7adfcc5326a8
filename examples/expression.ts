// Compiles a formula such as "x < 0 ? -x : sqrt(x) * 2" to a kernel that applies it to each element of a buffer.
import { BuiltIn } from "spirts";
import { Builder, type FloatType, type Value } from "spirts/build";

type Float = Value<FloatType<32>>;

/** Parses by recursive descent, and emits each operation as soon as it is read. */
function emitFormula(b: Builder, source: string, x: Float): Float {
  const tokens: string[] = source.match(/\d+(\.\d+)?|\w+|\S/g) ?? [];
  const accept = (token: string) => tokens[0] === token && tokens.shift() !== undefined;
  function expect(token?: string) {
    if (tokens[0] !== token) throw new SyntaxError(`expected ${token ?? "the end"}, found ${tokens[0] ?? "the end"}`);
    tokens.shift();
  }

  function atom(): Float {
    if (accept("x")) return x;
    if (accept("-")) return b.fNegate(atom());
    if (/^\d/.test(tokens[0])) return b.constant(b.f32, Number(tokens.shift()));
    const name = (["sqrt", "sin", "cos", "exp", "floor"] as const).find(accept);
    expect("(");
    const inner = conditional();
    expect(")");
    return name ? b.glsl[name](inner) : inner;
  }

  function product(value = atom()): Float {
    if (accept("*")) return product(b.fMul(value, atom()));
    return accept("/") ? product(b.fDiv(value, atom())) : value;
  }

  function sum(value = product()): Float {
    if (accept("+")) return sum(b.fAdd(value, product()));
    return accept("-") ? sum(b.fSub(value, product())) : value;
  }

  function conditional(): Float {
    const value = sum();
    if (!accept("<")) return value;
    const less = b.fOrdLessThan(value, sum());
    const result = b.local(b.f32);
    const arm = (token: string) => () => {
      expect(token);
      b.store(result, conditional());
    };
    b.if(less, arm("?"), arm(":"));
    return b.load(result);
  }

  const value = conditional();
  expect();
  return value;
}

export function compile(source: string): Uint32Array {
  const b = new Builder({ env: "vulkan1.1" });
  const values = b.storageBuffer(b.struct({ data: b.runtimeArray(b.f32) }), { set: 0, binding: 0 });
  const formula = b.function("formula", b.f32, [b.f32], (x) => emitFormula(b, source, x));

  b.computeKernel("main", [64, 1, 1], () => {
    const i = b.load(b.builtIn(BuiltIn.GlobalInvocationId).at(0));
    b.if(b.uGreaterThanEqual(i, b.arrayLength(values, 0)), () => b.return());
    const element = values.member("data").at(i);
    b.store(element, b.functionCall(formula, b.load(element)));
  });
  return b.assemble();
}
