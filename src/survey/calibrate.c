#include "survey/calibrate.h"

#include <string.h>

#include "base/json.h"

enum { FEWEST_SEGMENTS = 6 };
#define LEAST_SUPPORT 3.0
#define LEAST_EXPLAINED 0.35 // the best camera for a tangle of random lines explains about a quarter
#define WORST_TURN_ERROR 0.03
#define WORST_FOCAL_ERROR 0.06
#define WORST_PRINCIPAL_ERROR 0.04
#define NARROWEST_DIAGONAL_FOV 8.0 // degrees; past it, converging lines cannot be told from parallel ones

static double degrees(double radians) { return radians * 180 / M_PI; }

static Double3 facing(Double3 axis, double sign) { return double3_scale(axis, sign < 0 ? -1 : 1); }

static void name_axes(Double3 axes[3]) {
  int upright = 0;
  for (int i = 1; i < 3; i++)
    if (fabs(axes[i].y) > fabs(axes[upright].y)) upright = i;
  Double3 a = axes[(upright + 1) % 3], b = axes[(upright + 2) % 3], across = fabs(a.x) > fabs(b.x) ? a : b;
  axes[1] = facing(axes[upright], -axes[upright].y);
  axes[0] = facing(across, across.x);
  axes[2] = double3_cross(axes[0], axes[1]);
}

static bool check_fit(const Fit *fit, Freedom freedom, double diagonal, Error *error) {
  int supported = 0;
  for (int axis = 0; axis < 3; axis++) supported += fit->support[axis] >= LEAST_SUPPORT;
  if (supported < 2 || fit->explained < LEAST_EXPLAINED)
    return error_set(error, ERROR_INPUT, "too few of its straight edges run at right angles to one another");
  if (!(fit->principal_error <= WORST_PRINCIPAL_ERROR))
    return error_set(error, ERROR_INPUT,
                     "a free principal point needs three-point perspective; give --principal X,Y");
  double fov = degrees(2 * atan(diagonal / 2 / fit->camera.focal));
  if (freedom.focal && !(fit->focal_error <= WORST_FOCAL_ERROR && fov >= NARROWEST_DIAGONAL_FOV))
    return error_set(
        error, ERROR_INPUT,
        "one-point perspective or a parallel view leaves the focal length open; give --focal PX");
  if (!(fit->turn_error <= WORST_TURN_ERROR))
    return error_set(error, ERROR_INPUT, "its straight edges are too short or too few");
  return true;
}

bool calibrate(const Segments *segments, int width, int height, Hints hints, Calibration *calibration,
               Error *error) {
  const char *const refusal = "the picture does not fix a camera";
  if (segments->count < FEWEST_SEGMENTS)
    return error_set(error, ERROR_INPUT, "%s: it has %d straight edges, and at least %d are needed", refusal,
                     segments->count, FEWEST_SEGMENTS);
  Freedom freedom = {.focal = isnan(hints.focal), .principal = hints.free_principal};
  Pinhole start = {.focal = freedom.focal ? int_max(width, height) : hints.focal,
                   .principal = {isnan(hints.principal[0]) ? (width - 1) / 2.0 : hints.principal[0],
                                 isnan(hints.principal[1]) ? (height - 1) / 2.0 : hints.principal[1]},
                   .axes = {double3(1, 0, 0), double3(0, 1, 0), double3(0, 0, 1)}};
  Fit fit = vanishing_fit(segments, start, freedom);
  if (!check_fit(&fit, freedom, hypot(width, height), error)) return error_prefix(error, "%s", refusal);
  name_axes(fit.camera.axes);
  Double3 up = fit.camera.axes[1];
  *calibration = (Calibration){.camera = fit.camera,
                               .width = width,
                               .height = height,
                               .fov = degrees(2 * atan(height / 2.0 / fit.camera.focal)),
                               .pitch = degrees(asin(up.z)),
                               .roll = degrees(atan2(up.x, -up.y))};
  return true;
}

cJSON *calibration_scene(const Calibration *calibration, Double3 eye) {
  const Pinhole *camera = &calibration->camera;
  const Double3 *axes = camera->axes;
  Double3 forward = double3(axes[0].z, axes[1].z, axes[2].z),
          up = double3(-axes[0].y, -axes[1].y, -axes[2].y);
  double shift[2] = {(camera->principal[0] + 0.5) / calibration->width - 0.5,
                     0.5 - (camera->principal[1] + 0.5) / calibration->height};
  cJSON *scene = cJSON_CreateObject(), *key = cJSON_CreateObject();
  cJSON_AddNumberToObject(scene, "version", 1);
  cJSON *image = cJSON_AddObjectToObject(scene, "image"), *lens = cJSON_AddObjectToObject(scene, "camera");
  cJSON_AddNumberToObject(image, "width", calibration->width);
  cJSON_AddNumberToObject(image, "height", calibration->height);
  json_put(lens, "fov", json_rounded(calibration->fov, 3));
  if (shift[0] != 0 || shift[1] != 0) json_put(lens, "shift", json_pair(shift, 5));
  json_put(key, "position", json_double3(eye, 5));
  json_put(key, "look_at", json_double3(double3_along(eye, forward, 10), 4));
  json_put(key, "up", json_double3(up, 5));
  cJSON_AddItemToArray(cJSON_AddArrayToObject(lens, "path"), key);
  return scene;
}

static void draw_segment(uint8_t *rgb, int width, int height, const Segment *segment,
                         const uint8_t color[3]) {
  int reach = (int)(segment->length / 2), pen = 1 + int_max(width, height) / 1000;
  for (int along = -reach; along <= reach; along++)
    for (int dot = 0; dot < pen * pen; dot++) {
      int x = (int)lround(segment->x + along * segment->dx) + dot % pen - pen / 2;
      int y = (int)lround(segment->y + along * segment->dy) + dot / pen - pen / 2;
      if (x >= 0 && x < width && y >= 0 && y < height)
        memcpy(rgb + 3 * ((size_t)y * (size_t)width + (size_t)x), color, 3);
    }
}

uint8_t *calibration_overlay(const Calibration *calibration, const Segments *segments, const uint8_t *gray,
                             int width, int height) {
  static const uint8_t colors[4][3] = {{110, 110, 110}, {220, 30, 30}, {0, 150, 50}, {30, 70, 230}};
  size_t pixels = (size_t)width * (size_t)height;
  uint8_t *rgb = memory_new(pixels, 3);
  for (size_t i = 0; i < pixels; i++) memset(rgb + 3 * i, 170 + gray[i] / 3, 3);
  for (int i = segments->count - 1; i >= 0; i--) {
    int axis = calibration ? vanishing_axis(&calibration->camera, &segments->items[i]) : -1;
    draw_segment(rgb, width, height, &segments->items[i], colors[axis + 1]);
  }
  return rgb;
}
