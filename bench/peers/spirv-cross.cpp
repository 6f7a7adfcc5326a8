// Times SPIRV-Cross's parse and resource query, in process, over a list of modules.
// usage: peer-spirv-cross reflect LIST [SECONDS]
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
  if (argc < 3 || std::string(argv[1]) != "reflect" || spvc_context_create(&context) != SPVC_SUCCESS) {
    std::fputs("usage: peer-spirv-cross reflect LIST [SECONDS]\n", stderr);
    return 2;
  }
  std::vector<Words> inputs;
  size_t bytes = 0;
  std::ifstream list(argv[2]);
  for (std::string path; std::getline(list, path);) bytes += inputs.emplace_back(readWords(path)).size() * 4;
  report("reflect", inputs, bytes, argc > 3 ? std::atof(argv[3]) : 1, [&](const Words& words) { return reflect(context, words); });
}
