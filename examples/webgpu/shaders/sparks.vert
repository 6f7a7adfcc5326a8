#version 450
#extension GL_GOOGLE_include_directive : require
#include "scene.glsl"

struct Spark {
  vec3 position;
  vec3 velocity;
};

layout(set = 0, binding = 1) readonly buffer Sparks {
  Spark sparks[];
};

void main() {
  vec2 corner = vec2(gl_VertexIndex & 1, gl_VertexIndex >> 1) - 0.5;
  gl_Position = scene.camera * vec4(sparks[gl_InstanceIndex].position, 1) + vec4(corner * vec2(0.05, 0.08), 0, 0);
}
