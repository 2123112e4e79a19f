#include "render/passes.h"

#include "render/program.h"

// As Tile in shaders/tile.glsl.
typedef struct {
  vec4s origin[3], ray[3], eye, air, sun, to_cube[3];
  uint32_t hall[4];
  vec4s inked, on_sheet;
} TileValues;

// As Lamp in shaders/light.glsl.
typedef struct {
  vec4s place, beam, strength;
} LampValues;

// As shaders/lens.glsl reads them.
typedef struct {
  vec4s texels[5];
} FacetValues;

enum { UNIFORM_TO_PLACE, UNIFORM_TO_CLIP, UNIFORM_TO_DEPTH, UNIFORM_FACET };
static const float DEPTH_PASS_RANGE_M = 200; // when there is no fog to give one

const ProgramFiles PROGRAM_FILES[PROGRAM_COUNT] = {
    [PROGRAM_FLAT] = {"surface.vert", "surface.frag"}, [PROGRAM_CURVED] = {"surface.vert", "surface.frag"},
    [PROGRAM_HATCH] = {"screen.vert", "hatch.frag"},   [PROGRAM_EDGE] = {"screen.vert", "edge.frag"},
    [PROGRAM_INK] = {"screen.vert", "ink.frag"},
};

static const struct {
  GLenum format;
  Target target;
  GLenum attachment;
  bool for_wash;
} BUFFERS[UNIT_DEPTH + 1] = {
    [UNIT_SURFACE] = {GL_RGBA32UI, TARGET_SURFACE, GL_COLOR_ATTACHMENT0, false},
    [UNIT_CURVE] = {GL_RGBA32UI, TARGET_SURFACE, GL_COLOR_ATTACHMENT1, false},
    [UNIT_TINT] = {GL_RGBA8, TARGET_SURFACE, GL_COLOR_ATTACHMENT2, true},
    [UNIT_DEPTH] = {GL_DEPTH_COMPONENT32F, TARGET_SURFACE, GL_DEPTH_ATTACHMENT, false},
    [UNIT_HATCH] = {GL_R8, TARGET_HATCH, GL_COLOR_ATTACHMENT0, false},
    [UNIT_WASH] = {GL_RGBA8, TARGET_HATCH, GL_COLOR_ATTACHMENT1, true},
    [UNIT_ROW_EDGES] = {GL_RGBA32UI, TARGET_EDGES, GL_COLOR_ATTACHMENT0, false},
    [UNIT_COLUMN_EDGES] = {GL_RGBA32UI, TARGET_EDGES, GL_COLOR_ATTACHMENT1, false},
    [UNIT_INK] = {GL_RGBA8, TARGET_INK, GL_COLOR_ATTACHMENT0, false},
};

static int texels_across(Target target, int width) { return target >= TARGET_EDGES ? width / STRIP : width; }

static void create_buffers(Passes *passes, int width, int height) {
  glGenTextures(COUNT_OF(passes->textures), passes->textures);
  glGenFramebuffers(TARGET_COUNT, passes->framebuffers);
  for (Unit unit = 0; unit <= UNIT_DEPTH; unit++) {
    if (BUFFERS[unit].for_wash && !passes->setup->washed) continue;
    glActiveTexture(GL_TEXTURE0 + unit);
    glBindTexture(GL_TEXTURE_2D, passes->textures[unit]);
    glTexStorage2D(GL_TEXTURE_2D, 1, BUFFERS[unit].format, texels_across(BUFFERS[unit].target, width),
                   height);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER,
                    GL_NEAREST); // an integer texture is incomplete otherwise
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MAG_FILTER, GL_NEAREST);
    glBindFramebuffer(GL_FRAMEBUFFER, passes->framebuffers[BUFFERS[unit].target]);
    glFramebufferTexture(GL_FRAMEBUFFER, BUFFERS[unit].attachment, passes->textures[unit], 0);
  }
  glBindFramebuffer(GL_FRAMEBUFFER, passes->framebuffers[TARGET_EDGES]);
  glDrawBuffers(2, (GLenum[]){GL_COLOR_ATTACHMENT0, GL_COLOR_ATTACHMENT1});
  // The hatch pass tests against the depth, to skip bare paper.
  glBindFramebuffer(GL_FRAMEBUFFER, passes->framebuffers[TARGET_HATCH]);
  glFramebufferTexture(GL_FRAMEBUFFER, GL_DEPTH_ATTACHMENT, passes->textures[UNIT_DEPTH], 0);
  glDrawBuffers(passes->setup->washed ? 2 : 1, (GLenum[]){GL_COLOR_ATTACHMENT0, GL_COLOR_ATTACHMENT1});
  glReadBuffer(passes->setup->washed ? GL_COLOR_ATTACHMENT1 : GL_NONE);
}

bool passes_create(Passes *passes, const Setup *setup, int width, int height, Error *error) {
  *passes = (Passes){.setup = setup};
  create_buffers(passes, width, height);
  glGenBuffers(COUNT_OF(passes->uniforms), passes->uniforms);
  glGenBuffers(1, &passes->facet_buffer);
  glGenTextures(1, &passes->facet_texture);
  glGenBuffers(1, &passes->read_buffer);
  glBindBuffer(GL_PIXEL_PACK_BUFFER, passes->read_buffer);
  glBufferData(GL_PIXEL_PACK_BUFFER, (GLsizeiptr)width * height * (setup->washed ? 4 : 1), NULL,
               GL_STREAM_READ);
  glGenVertexArrays(COUNT_OF(passes->vertex_arrays), passes->vertex_arrays);
  glBindVertexArray(passes->vertex_arrays[0]);
  model_describe_vertices();
  glFrontFace(GL_CW); // the picture is upside down to OpenGL
  glDisable(GL_DITHER);
  glPixelStorei(GL_PACK_ALIGNMENT, 1);

  bool ok = true;
  for (int i = 0; i < PROGRAM_COUNT && ok; i++) {
    char *defines = setup_defines(setup, i == PROGRAM_CURVED);
    passes->programs[i] = program_create(PROGRAM_FILES[i].vertex, PROGRAM_FILES[i].fragment, defines, error);
    ok = passes->programs[i] != 0;
    free(defines);
  }

  return ok;
}

void passes_destroy(Passes *passes) {
  for (int i = 0; i < PROGRAM_COUNT; i++) glDeleteProgram(passes->programs[i]);
  glDeleteFramebuffers(TARGET_COUNT, passes->framebuffers);
  glDeleteTextures(COUNT_OF(passes->textures), passes->textures);
  glDeleteTextures(1, &passes->facet_texture);
  glDeleteBuffers(1, &passes->facet_buffer);
  glDeleteBuffers(1, &passes->read_buffer);
  glDeleteVertexArrays(COUNT_OF(passes->vertex_arrays), passes->vertex_arrays);
  glDeleteBuffers(COUNT_OF(passes->uniforms), passes->uniforms);
}

static void upload_uniforms(const Passes *passes, GLuint binding, const void *values, size_t size) {
  glBindBufferBase(GL_UNIFORM_BUFFER, binding, passes->uniforms[binding]);
  glBufferData(GL_UNIFORM_BUFFER, (GLsizeiptr)size, values, GL_STREAM_DRAW);
}

static void upload_lamps(const Passes *passes, const Viewer *viewer) {
  ARRAY(LampValues) lamps = {0};
  array_each (light, &passes->setup->scene->lights) {
    bool beam = double3_length(light->direction) > 0;
    array_push(&lamps,
               (LampValues){
                   .place = glms_vec4(viewer_place(viewer, light->position), (float)(1 / light->radius)),
                   .beam = glms_vec4(glms_vec3_normalize(double3_to_float(light->direction)),
                                     beam ? cosf(glm_rad((float)light->angle / 2)) : -1),
                   .strength = glms_vec4_broadcast((float)light->strength),
               });
  }
  if (lamps.count) upload_uniforms(passes, 1, lamps.items, (size_t)lamps.count * sizeof(LampValues));
  array_free(&lamps);
}

static void copy_ramp(vec4s to[3], const Ramp *ramp) {
  to[0] = glms_vec4(ramp->at_corner, 0);
  to[1] = glms_vec4(ramp->per_x, 0);
  to[2] = glms_vec4(ramp->per_y, 0);
}

static void upload_facets(const Passes *passes, const Facets *facets) {
  ARRAY(FacetValues) all = {0};
  array_each (facet, &facets->list) {
    const Viewer *viewer = &facet->viewer;
    const CellManner *manner = &facet->manner;
    array_push(&all,
               (FacetValues){
                   {glms_vec4(viewer->eye, manner->tone), glms_vec4(viewer->ray.at_corner, manner->spacing),
                    glms_vec4(viewer->ray.per_x, (float)manner->ruling[0]),
                    glms_vec4(viewer->ray.per_y, (float)manner->ruling[1]), glms_vec4(manner->tint, 0)}});
  }
  glBindBuffer(GL_TEXTURE_BUFFER, passes->facet_buffer);
  glBufferData(GL_TEXTURE_BUFFER, all.count * (GLsizeiptr)sizeof(FacetValues), all.items, GL_STREAM_DRAW);
  glActiveTexture(GL_TEXTURE0 + UNIT_FACETS);
  glBindTexture(GL_TEXTURE_BUFFER, passes->facet_texture);
  glTexBuffer(GL_TEXTURE_BUFFER, GL_RGBA32F, passes->facet_buffer);
  array_free(&all);
}

static void upload_tile(const Passes *passes, const Facets *facets, mat4s to_cubes) {
  const Viewer *viewer = &facets->list.items[0].viewer;
  const Moment *moment = &facets->moment;
  Rect area = facets->area;
  const SheetArea *inked = &passes->setup->sheet.inked;
  bool fog = isfinite(moment->fog.end);
  TileValues values = {
      .eye = glms_vec4(viewer->eye, (float)moment->cubism),
      .air = {{fog ? (float)moment->fog.start : 0,
               fog ? (float)(1 / fmax(moment->fog.end - moment->fog.start, 1e-3)) : 0,
               (float)exp2(moment->exposure), fog ? viewer->reach : DEPTH_PASS_RANGE_M}},
      .sun = glms_vec4(double3_to_float(moment->light), 0),
      .inked = {{(float)(inked->left - area.x), (float)(inked->top - area.y), (float)(inked->right - area.x),
                 (float)(inked->bottom - area.y)}},
      .on_sheet = {{(float)area.x, (float)area.y}},
  };
  copy_ramp(values.origin, &viewer->origin);
  copy_ramp(values.ray, &viewer->ray);
  for (int axis = 0; axis < 3; axis++) {
    values.to_cube[axis] = glms_mat4_transpose(to_cubes).col[axis];
    values.hall[axis] = (uint32_t)viewer->base.raw[axis] << 24;
  }
  upload_uniforms(passes, 0, &values, sizeof values);
  upload_lamps(passes, viewer);
  if (facets->cubism->used) upload_facets(passes, facets);
}

static void aim_at(const Passes *passes, Target target) {
  glBindFramebuffer(GL_FRAMEBUFFER, passes->framebuffers[target]);
  glViewport(0, 0, texels_across(target, passes->area.width), passes->area.height);
}

static void draw_batch(const Cast *cast, const Batch *batch, Ruling ruling) {
  ARRAY(GLsizei) counts = {0};
  ARRAY(const void *) offsets = {0};
  for (int i = batch->first; i < batch->first + batch->count; i++) {
    const Shown *shown = &cast->shown.items[i];
    const uint32_t *starts = batch->model->pieces.items[shown->piece].starts[ruling];
    uint32_t first = starts[!shown->fine], end = starts[DETAIL_COUNT - shown->fine];
    if (first == end) continue;
    array_push(&counts, (GLsizei)(end - first));
    array_push(&offsets, (const void *)(first * sizeof(uint32_t))); // NOLINT(performance-no-int-to-ptr)
  }
  if (counts.count) {
    const Viewer *viewer = &cast->facets.list.items[batch->facet].viewer;
    model_bind(batch->model);
    glUniformMatrix4fv(UNIFORM_TO_CLIP, 1, GL_FALSE, viewer->to_clip.raw[0]);
    glUniform4fv(UNIFORM_TO_DEPTH, 1, viewer->to_depth.raw);
    glUniform1ui(UNIFORM_FACET, (GLuint)batch->facet);
    glUniformMatrix4fv(UNIFORM_TO_PLACE, 1, GL_FALSE, batch->to_place.raw[0]);
    glMultiDrawElements(GL_TRIANGLES, counts.items, GL_UNSIGNED_INT, offsets.items, counts.count);
  }
  array_free(&counts);
  array_free(&offsets);
}

void passes_surface(Passes *passes, const Cast *cast) {
  passes->area = cast->facets.area;
  aim_at(passes, TARGET_SURFACE);
  glBindVertexArray(passes->vertex_arrays[0]);
  if (!setup_has_open_cuts(passes->setup)) glEnable(GL_CULL_FACE);
  glEnable(GL_DEPTH_TEST);
  glDepthFunc(GL_LESS);
  glDepthMask(GL_TRUE);
  for (Ruling ruling = RULING_PLANE; ruling <= RULING_MESH; ruling++) {
    bool curved = ruling == RULING_MESH;
    glDrawBuffers(3, (GLenum[]){GL_COLOR_ATTACHMENT0, curved ? GL_COLOR_ATTACHMENT1 : GL_NONE,
                                passes->setup->washed ? GL_COLOR_ATTACHMENT2 : GL_NONE});
    if (!curved) {
      glClear(GL_DEPTH_BUFFER_BIT);
      glClearBufferuiv(GL_COLOR, 0, (GLuint[4]){0});
    }
    glUseProgram(passes->programs[curved ? PROGRAM_CURVED : PROGRAM_FLAT]);
    array_each (batch, &cast->batches) draw_batch(cast, batch, ruling);
  }
  glDisable(GL_CULL_FACE);
  glFlush();
}

static void fill(const Passes *passes, ProgramId program) {
  glBindVertexArray(passes->vertex_arrays[1]);
  glUseProgram(passes->programs[program]);
  glDrawArrays(GL_TRIANGLES, 0, 3);
}

void passes_hatch(Passes *passes, const Facets *facets, mat4s to_cubes) {
  upload_tile(passes, facets, to_cubes);
  aim_at(passes, TARGET_HATCH);
  glClearBufferfv(GL_COLOR, 0, (GLfloat[4]){0});
  if (passes->setup->washed) glClearBufferfv(GL_COLOR, 1, (GLfloat[]){1, 1, 1, 1});
  glDepthFunc(GL_GREATER);
  glDepthMask(GL_FALSE);
  if (passes->setup->options.pass != PASS_OUTLINE) fill(passes, PROGRAM_HATCH);
  glDisable(GL_DEPTH_TEST);
}

void passes_ink(Passes *passes) {
  Pass pass = passes->setup->options.pass;
  aim_at(passes, TARGET_EDGES);
  if (pass == PASS_INK || pass == PASS_OUTLINE) fill(passes, PROGRAM_EDGE);
  aim_at(passes, TARGET_INK);
  fill(passes, PROGRAM_INK);
  glFlush();
}

// The ink comes first in the read buffer, and any wash after it.
static size_t ink_bytes(Rect read) { return (size_t)read.width * (size_t)read.height; }

void passes_read(Passes *passes, Rect within) {
  Rect read = passes->read = (Rect){within.x, within.y, whole_strips(within.width), within.height};
  glBindFramebuffer(GL_READ_FRAMEBUFFER, passes->framebuffers[TARGET_INK]);
  glReadPixels(read.x / STRIP, read.y, read.width / STRIP, read.height, GL_RGBA, GL_UNSIGNED_BYTE, NULL);
  if (!passes->setup->washed) return;
  glBindFramebuffer(GL_READ_FRAMEBUFFER, passes->framebuffers[TARGET_HATCH]);
  glReadPixels(read.x, read.y, read.width, read.height, GL_RGB, GL_UNSIGNED_BYTE,
               (void *)ink_bytes(read)); // NOLINT(performance-no-int-to-ptr)
}

TilePixels passes_map(const Passes *passes) {
  uint8_t *ink = glMapBuffer(GL_PIXEL_PACK_BUFFER, GL_READ_ONLY);
  return (TilePixels){ink, ink && passes->setup->washed ? ink + ink_bytes(passes->read) : NULL,
                      passes->read.width};
}

void passes_unmap(void) { glUnmapBuffer(GL_PIXEL_PACK_BUFFER); }
