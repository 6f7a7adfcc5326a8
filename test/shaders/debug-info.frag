#version 450
#extension GL_EXT_control_flow_attributes : require

struct Light {
  vec3 direction;
  float power;
};

layout(binding = 0) uniform sampler2D albedo;
layout(binding = 1) uniform Scene {
  Light lights[4];
  int count;
  int mode;
} scene;
layout(location = 0) in vec2 uv;
layout(location = 1) in vec3 normal;
layout(location = 0) out vec4 color;

float shade(Light light, inout int lit) {
  float facing = dot(normal, light.direction);
  if (facing <= 0.0 || sqrt(light.power) < 0.01) {
    return 0.0;
  }
  lit++;
  return facing * light.power;
}

void main() {
  vec4 base = texture(albedo, uv);
  if (base.a < 0.5) discard;
  float sum = 0.0;
  int lit = 0;
  [[dont_unroll]] for (int i = 0; i < scene.count; i++) {
    if (i == scene.mode) continue;
    float part = shade(scene.lights[i], lit);
    sum += part;
    if (sum > 4.0) break;
  }
  switch (scene.mode) {
    case 0:
      sum *= 2.0;
    default:
      sum += 1.0;
      break;
    case 1:
    case 2:
      return;
    case 3:
      break;
  }
  do {
    sum *= 0.5;
  } while (sum > 1.0 && lit-- > 0);
  if (lit > 2) {
  } else {
    sum = lit > 0 ? shade(scene.lights[0], lit) : sum;
  }
  color = base * sum;
}
