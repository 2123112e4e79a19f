// Usage: shader_sources FOLDER
// Writes the whole text of every shader, in variants that between them take each #if, for glslangValidator.
#include <stdio.h>
#include <string.h>

#include "base/file.h"
#include "render/passes.h"
#include "render/program.h"

#define VIEW "\"path\": [{\"position\": [1, 1, 1], \"look_at\": [0, 0, 0]}]"

static const struct {
  const char *scene;
  Pass pass;
} VARIANTS[] = {
    {"{\"camera\": {" VIEW "}}", PASS_INK},
    {"{\"camera\": {" VIEW "}, \"cubism\": {\"tint\": 1}, \"lights\": [{\"position\": [0, 0, 0]}]}",
     PASS_INK},
    {"{\"camera\": {" VIEW
     ", \"projection\": \"isometric\", \"cut\": true}, \"world\": {\"extent\": [[0, 0, 0], [0, 0, 0]]}}",
     PASS_TONE},
    {"{\"camera\": {" VIEW "}}", PASS_DEPTH},
    {"{\"camera\": {" VIEW "}}", PASS_NORMAL},
};

static bool write_stage(const char *folder, int variant, int program, const char *name, const char *defines,
                        Error *error) {
  char *path = memory_format("%s/%d_%d_%s", folder, variant, program, name),
       *source = program_source(name, defines);
  bool ok = file_write(path, source, strlen(source), error);
  free(source);
  free(path);
  return ok;
}

static bool write_variant(const char *folder, int variant, Error *error) {
  Scene scene;
  if (!scene_parse(&scene, VARIANTS[variant].scene, strlen(VARIANTS[variant].scene), error)) return false;
  RenderOptions options = {.pass = VARIANTS[variant].pass};
  Props no_props = {0};
  Setup setup = {.scene = &scene,
                 .options = options,
                 .sheet = scene.image.sheet,
                 .parallel = scene_moment(&scene, 0).view.parallel,
                 .washed = renderer_has_wash(&scene, &no_props, options),
                 .cube_m = 1};
  bool ok = true;
  for (int program = 0; program < PROGRAM_COUNT && ok; program++) {
    char *defines = setup_defines(&setup, program == PROGRAM_CURVED);
    ok = write_stage(folder, variant, program, PROGRAM_FILES[program].vertex, defines, error) &&
         write_stage(folder, variant, program, PROGRAM_FILES[program].fragment, defines, error);
    free(defines);
  }
  scene_destroy(&scene);
  return ok;
}

int main(int count, char **arguments) {
  Error error = {ERROR_INPUT, "usage: shader_sources FOLDER"};
  bool ok = count == 2;
  for (int variant = 0; variant < COUNT_OF(VARIANTS) && ok; variant++)
    ok = write_variant(arguments[1], variant, &error);
  if (!ok) fprintf(stderr, "%s\n", error.message);
  return ok ? 0 : (int)error.kind;
}
