#include "cli/job.h"

#include <string.h>

bool job_has_grain(const Scene *scene, Pass pass) {
  return pass == PASS_INK && (scene->image.color == COLOR_TINTED || scene->image.color == COLOR_RGB);
}

Tint job_tint(const Scene *scene, const Props *props, RenderOptions options) {
  static const PixelKind KINDS[] = {[COLOR_TINTED] = PIXELS_PALETTE,
                                    [COLOR_RGB] = PIXELS_RGB,
                                    [COLOR_GRAY] = PIXELS_GRAY,
                                    [COLOR_ALPHA] = PIXELS_RGBA,
                                    [COLOR_BILEVEL] = PIXELS_BILEVEL};
  const ImageSettings *image = &scene->image;
  bool washed = renderer_has_wash(scene, props, options);
  Tint tint = {washed ? PIXELS_RGB : PIXELS_GRAY, .paper = {255, 255, 255}, .mirror = image->mirror};
  if (options.pass != PASS_INK) return tint;
  if (!washed || image->color != COLOR_TINTED) tint.kind = KINDS[image->color];
  tint.invert = image->invert;
  memcpy(tint.ink, scene->style.ink, sizeof tint.ink);
  memcpy(tint.paper, scene->style.paper, sizeof tint.paper);
  return tint;
}

void job_destroy(Job *job) {
  props_destroy(&job->props);
  input_destroy(&job->input);
  pattern_destroy(&job->names);
  array_free(&job->frames);
  free(job->stamp);
}
