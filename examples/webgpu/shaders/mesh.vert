#version 450
#extension GL_GOOGLE_include_directive : require
#include "scene.glsl"

layout(location = 0) in vec3 position;
layout(location = 1) in vec3 normal;
layout(location = 2) in vec2 uv;

layout(location = 0) out vec3 outNormal;
layout(location = 1) out vec2 outUv;
layout(location = 2) out vec4 fromSun;

void main() {
  outNormal = normal;
  outUv = uv;
  fromSun = scene.sunCamera * vec4(position, 1);
#ifdef SHADOW
  gl_Position = fromSun;
#else
  gl_Position = scene.camera * vec4(position, 1);
#endif
}
