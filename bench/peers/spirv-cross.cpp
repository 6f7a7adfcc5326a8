// Times SPIRV-Cross's parse and resource query, in process, as driver.h describes.
#include <spirv_cross_c.h>

#include "driver.h"

static bool reflect(spvc_context context, const Words& words) {
  spvc_parsed_ir ir;
  spvc_compiler compiler;
  spvc_resources resources;
  const bool ok =
      spvc_context_parse_spirv(context, words.data(), words.size(), &ir) == SPVC_SUCCESS &&
      spvc_context_create_compiler(context, SPVC_BACKEND_NONE, ir, SPVC_CAPTURE_MODE_TAKE_OWNERSHIP, &compiler) == SPVC_SUCCESS &&
      spvc_compiler_create_shader_resources(compiler, &resources) == SPVC_SUCCESS;
  spvc_context_release_allocations(context);
  return ok;
}

int main(int argc, char** argv) {
  spvc_context context;
  if (argc != 4 || std::string(argv[1]) != "reflect" || spvc_context_create(&context) != SPVC_SUCCESS) {
    std::fputs("usage: peer-spirv-cross reflect LIST SECONDS\n", stderr);
    return 2;
  }
  drive(argv[2], std::atof(argv[3]), [](Input&) {}, [&](const Input& in) { return reflect(context, in.words); });
}
