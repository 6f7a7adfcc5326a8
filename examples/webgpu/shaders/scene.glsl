layout(set = 0, binding = 0) uniform Scene {
  mat4 camera;
  mat4 sunCamera;
  vec3 towardSun;
} scene;
