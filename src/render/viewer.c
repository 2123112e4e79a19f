#include "render/viewer.h"

static const float NEAR_M = 0.04F;
static const float PARALLEL_DEPTH_M = 3000; // before and behind the eye, when there is no fog
static const float WINDOW_SLACK = 1e-3F;    // covers rounding

static Ray ray_of_pixel(const View *view, const Sheet *sheet, double x, double y) {
  const SheetArea *picture = &sheet->picture;
  return view_ray(view, 2 * (x - picture->left) / (picture->right - picture->left) - 1,
                  1 - 2 * (y - picture->top) / (picture->bottom - picture->top));
}

static Ramp ramp_between(Double3 corner, Double3 right, Double3 below, Rect pixels) {
  return (Ramp){double3_to_float(corner),
                double3_to_float(double3_scale(double3_sub(right, corner), 1.0 / pixels.width)),
                double3_to_float(double3_scale(double3_sub(below, corner), 1.0 / pixels.height))};
}

static vec4s row_from(Double3 axis, Double3 eye, double constant) {
  return glms_vec4(double3_to_float(axis), (float)(constant - double3_dot(axis, eye)));
}

// The row of to_clip for x or y, where the tile's coordinate is scale * the picture's + offset.
static vec4s clip_row(const View *view, int axis, double scale, double offset) {
  double lens = scale * view->lens[axis], shift = scale * view->shift[axis] + offset;
  Double3 sideways = double3_scale(axis ? view->up : view->right, lens);
  return view->parallel
             ? row_from(double3_along(sideways, view->forward, lens * view->shear[axis]), view->eye, shift)
             : row_from(double3_along(sideways, view->forward, shift), view->eye, 0);
}

static mat4s clip_matrix(const View *view, const SheetArea *picture, Rect pixels, double reach) {
  mat4s rows;
  rows.col[0] = clip_row(view, 0, (picture->right - picture->left) / pixels.width,
                         (picture->left + picture->right - 2.0 * pixels.x) / pixels.width - 1);
  rows.col[1] = clip_row(view, 1, (picture->top - picture->bottom) / pixels.height,
                         (picture->top + picture->bottom - 2.0 * pixels.y) / pixels.height - 1);
  if (view->parallel) {
    double near = isfinite(reach) ? 0 : -PARALLEL_DEPTH_M,
           depth = isfinite(reach) ? reach : 2 * PARALLEL_DEPTH_M;
    rows.col[2] = row_from(double3_scale(view->forward, 2 / depth), view->eye, -2 * near / depth - 1);
    rows.col[3] = (vec4s){{0, 0, 0, 1}};
  } else { // with the far plane at infinity
    rows.col[2] = row_from(view->forward, view->eye, -2 * NEAR_M);
    rows.col[3] = row_from(view->forward, view->eye, 0);
  }
  return glms_mat4_transpose(rows);
}

Viewer viewer_create(const View *view, Int3 base, const Sheet *sheet, Rect pixels, double reach) {
  View local = *view;
  local.eye = double3_sub(view->eye, world_hall_origin(base));
  Ray corner = ray_of_pixel(&local, sheet, pixels.x, pixels.y);
  Ray right = ray_of_pixel(&local, sheet, pixels.x + pixels.width, pixels.y);
  Ray below = ray_of_pixel(&local, sheet, pixels.x, pixels.y + pixels.height);
  return (Viewer){
      .base = base,
      .base_origin = world_hall_origin(base),
      .parallel = view->parallel,
      .eye = double3_to_float(local.eye),
      .reach = (float)reach,
      .lens_mm =
          (float)(fabs(view->lens[1]) * (sheet->picture.bottom - sheet->picture.top) / 2 / sheet->px_per_mm),
      .to_clip = clip_matrix(&local, &sheet->picture, pixels, reach),
      .to_depth = row_from(local.forward, local.eye, 0),
      .origin = ramp_between(corner.origin, right.origin, below.origin, pixels),
      .ray = ramp_between(corner.direction, right.direction, below.direction, pixels),
  };
}

vec3s viewer_place(const Viewer *viewer, Double3 point) {
  return double3_to_float(double3_sub(point, viewer->base_origin));
}

float viewer_distance(const Viewer *viewer, const vec3s box[2]) {
  return glms_vec3_distance(viewer->eye, glms_vec3_minv(glms_vec3_maxv(viewer->eye, box[0]), box[1]));
}

float viewer_mm_per_m(const Viewer *viewer, float distance) {
  return viewer->parallel ? viewer->lens_mm : viewer->lens_mm / glm_max(distance, NEAR_M);
}

Frustum viewer_frustum(const Viewer *viewer, Window window) {
  mat4s rows = glms_mat4_transpose(viewer->to_clip);
  Frustum frustum = {.planes[4] = glms_vec4_add(rows.col[2], rows.col[3])};
  for (int axis = 0; axis < 2; axis++) {
    frustum.planes[axis] = glms_vec4_sub(rows.col[axis], glms_vec4_scale(rows.col[3], window.low.raw[axis]));
    frustum.planes[axis + 2] =
        glms_vec4_sub(glms_vec4_scale(rows.col[3], window.high.raw[axis]), rows.col[axis]);
  }
  for (int i = 0; i < COUNT_OF(frustum.planes); i++)
    frustum.planes[i].w += viewer->slack * glms_vec3_norm(glms_vec3(frustum.planes[i]));
  return frustum;
}

bool frustum_meets(const Frustum *frustum, const vec3s box[2]) {
  for (int i = 0; i < COUNT_OF(frustum->planes); i++) {
    vec4s plane = frustum->planes[i];
    if (plane.x * box[plane.x > 0].x + plane.y * box[plane.y > 0].y + plane.z * box[plane.z > 0].z + plane.w <
        0)
      return false;
  }
  return true;
}

static void window_include(Window *window, vec4s clip) {
  vec2s point = float2(clip.x / clip.w, clip.y / clip.w);
  window->low = glms_vec2_minv(window->low, glms_vec2_subs(point, WINDOW_SLACK));
  window->high = glms_vec2_maxv(window->high, glms_vec2_adds(point, WINDOW_SLACK));
}

Window viewer_narrow(const Viewer *viewer, Window window, const vec3s corners[4]) {
  // The eye may be passing through the opening, which the near plane then says nothing about.
  vec3s box[2] = {glms_vec3_minv(corners[0], corners[2]), glms_vec3_maxv(corners[0], corners[2])};
  if (viewer_distance(viewer, box) < VOXEL_M * 2) return window;
  Window covered = {{{INFINITY, INFINITY}}, {{-INFINITY, -INFINITY}}};
  vec4s last = glms_mat4_mulv(viewer->to_clip, glms_vec4(corners[3], 1));
  for (int i = 0; i < 4; i++) {
    vec4s next = glms_mat4_mulv(viewer->to_clip, glms_vec4(corners[i], 1));
    if (next.w >= NEAR_M) window_include(&covered, next);
    if ((next.w >= NEAR_M) != (last.w >= NEAR_M))
      window_include(&covered, glms_vec4_lerp(last, next, (NEAR_M - last.w) / (next.w - last.w)));
    last = next;
  }
  return (Window){glms_vec2_maxv(window.low, covered.low), glms_vec2_minv(window.high, covered.high)};
}
