#version 450
#extension GL_GOOGLE_include_directive : require
#include "scene.glsl"
#include "lighting.glsl"

layout(set = 0, binding = 1) uniform sampler2D albedo;
layout(set = 0, binding = 2) uniform sampler2DShadow shadows;

layout(location = 0) in vec3 normal;
layout(location = 1) in vec2 uv;
layout(location = 2) in vec4 fromSun;

layout(location = 0) out vec4 color;

void main() {
  float facing = dot(normalize(normal), scene.towardSun);
  color = vec4(shade(texture(albedo, uv).rgb, facing, sunlit(shadows, fromSun)), 1);
}
