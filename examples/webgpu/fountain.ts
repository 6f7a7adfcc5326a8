// A kernel that the page builds and translates itself. Each spark falls, and starts again from the middle of the floor.
import { BuiltIn } from "spirts";
import { Builder } from "spirts/build";
import { toWgsl } from "spirts/wgsl";

export const WORKGROUP_SIZE = 64;

export function fountain(gravity: number, seconds: number): string {
  const b = new Builder({ env: "vulkan1.1" });
  const vec3 = b.vector(b.f32, 3);
  const sparks = b.runtimeArray(b.struct({ position: vec3, velocity: vec3 }));
  const buffer = b.storageBuffer(b.struct({ sparks }), { set: 0, binding: 0 });

  b.computeKernel("main", [WORKGROUP_SIZE, 1, 1], () => {
    const index = b.load(b.builtIn(BuiltIn.GlobalInvocationId).at(0));
    const spark = buffer.member("sparks").at(index);
    const [position, velocity] = [spark.member("position"), spark.member("velocity")];
    b.store(velocity.at(1), b.fSub(b.load(velocity.at(1)), gravity * seconds));
    b.store(position, b.fAdd(b.load(position), b.vectorTimesScalar(b.load(velocity), seconds)));
    b.if(b.fOrdLessThan(b.load(position.at(1)), -0.8), () => {
      b.store(position, b.constant(vec3, [0, -0.8, 0]));
      b.store(velocity.at(1), b.fAdd(b.fMul(b.convertUToF(b.f32, b.uMod(index, 61)), 0.015), 3.3));
    });
  });
  return toWgsl(b.assemble()).code;
}
