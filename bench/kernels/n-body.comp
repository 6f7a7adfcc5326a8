#version 450
const uint N = 512u;
layout(local_size_x = 64) in;
layout(binding = 0) readonly buffer Bodies { vec4 bodies[]; };
layout(binding = 1) writeonly buffer Pulls { vec4 pulls[]; };
void main() {
  vec3 here = bodies[gl_GlobalInvocationID.x].xyz, pull = vec3(0.0);
  for (uint i = 0u; i < N; i++) {
    vec4 other = bodies[i];
    vec3 way = other.xyz - here;
    float near = inversesqrt(dot(way, way) + 0.25);
    pull += way * (other.w * near * near * near);
  }
  pulls[gl_GlobalInvocationID.x] = vec4(pull, 0.0);
}
