#version 450
layout(location = 0) in vec2 uv;
layout(location = 0) out vec4 color;
void main() {
  float light = smoothstep(0.0, 0.7, 0.7 - length(uv - 0.5));
  color = vec4(light * vec3(uv, fract(gl_FragCoord.x / 16.0)), 1.0);
}
