const vec3 SUN = vec3(1.0, 0.9, 0.75);
const vec3 SKY = vec3(0.1, 0.13, 0.22);

// The share of nine nearby points that the sun reaches.
float sunlit(sampler2DShadow shadows, vec4 fromSun) {
  vec3 at = vec3(fromSun.xy * 0.5 + 0.5, fromSun.z - 0.004);
  vec2 texel = 1.0 / vec2(textureSize(shadows, 0));
  float sum = 0.0;
  for (int y = -1; y <= 1; y++)
    for (int x = -1; x <= 1; x++) sum += texture(shadows, at + vec3(vec2(x, y) * texel, 0));
  return sum / 9.0;
}

vec3 shade(vec3 albedo, float facing, float lit) {
  return pow(albedo * (SKY + SUN * max(facing, 0.0) * lit), vec3(1.0 / 2.2));
}
