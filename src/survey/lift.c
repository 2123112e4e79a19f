#include "survey/lift.h"

#include <ctype.h>
#include <string.h>

#include "scene/key.h"

#define PIXEL_LIMIT 1e6
enum { PLACES = 3 };

// A pixel's size in the view's units; x is negative in a mirrored picture.
static void pixel_size(const ImageSettings *image, double size[2]) {
  SheetArea picture = image->sheet.picture;
  size[0] = (image->mirror ? -2 : 2) / (picture.right - picture.left);
  size[1] = -2 / (picture.bottom - picture.top);
}

static void place_of(const ImageSettings *image, const double pixel[2], double place[2]) {
  SheetArea picture = image->sheet.picture;
  double size[2], middle = (picture.left + picture.right) / 2;
  pixel_size(image, size);
  place[0] = (pixel[0] + 0.5 - (image->mirror ? image->sheet.width - middle : middle)) * size[0];
  place[1] = (pixel[1] + 0.5 - (picture.top + picture.bottom) / 2) * size[1];
}

static Ray ray_through(const ImageSettings *image, const View *view, const double pixel[2]) {
  double place[2];
  place_of(image, pixel, place);
  return view_ray(view, place[0], place[1]);
}

static bool parse_plane(const char *text, int *axis, double *at, Error *error) {
  char *end = NULL;
  *axis = tolower((unsigned char)*text) - 'x';
  const char *sign = *axis >= 0 && *axis < 3 ? text + 1 + strspn(text + 1, " ") : "";
  if (*sign == '=') *at = strtod(sign + 1, &end);
  return (end && end != sign + 1 && !*end && fabs(*at) <= COORDINATE_LIMIT_M) ||
         error_set(error, ERROR_INPUT, "\"%.60s\" is not a plane; give one such as y=2.5", text);
}

static bool meet_plane(const View *view, Ray ray, const char *plane, Double3 *point, Error *error) {
  int axis = 0;
  double at = 0;
  if (!parse_plane(plane, &axis, &at, error)) return false;
  double distance = (at - ray.origin.raw[axis]) / ray.direction.raw[axis];
  if (!(fabs(distance) <= COORDINATE_LIMIT_M))
    return error_set(error, ERROR_INPUT, "the pixel is on the horizon of %s, so its ray never meets it",
                     plane);
  if (distance <= 0 && !view->parallel)
    return error_set(error, ERROR_INPUT, "the pixel's ray leads away from %s; the camera is at %c=%g", plane,
                     "xyz"[axis], ray.origin.raw[axis]);
  *point = double3_along(ray.origin, ray.direction, distance);
  return true;
}

// The feet stay on their ray, at the distance that puts the head nearest to its own.
static bool place_figure(const ImageSettings *image, const View *view, const Measurement *figure,
                         Double3 *feet, double *miss_px, Error *error) {
  if (view->parallel)
    return error_set(error, ERROR_INPUT,
                     "in a parallel view a figure's size says nothing of its place; use a plane");
  Double3 low = ray_through(image, view, figure->feet).direction;
  Double3 high = ray_through(image, view, figure->head).direction;
  Double3 body = double3_scale(double3_from_float(int3_to_float(direction_step(figure->up))), figure->height);
  Double3 spread = double3_cross(low, high);
  double distance = double3_dot(double3_cross(high, body), spread) / double3_dot(spread, spread);
  if (!(fabs(distance) <= COORDINATE_LIMIT_M))
    return error_set(error, ERROR_INPUT, "the feet and the head are the same pixel");
  *feet = double3_along(view->eye, low, distance);
  Double3 drawn = view_project(view, double3_add(*feet, body));
  if (distance <= 0 || drawn.z <= 0)
    return error_set(error, ERROR_INPUT, "from those feet, %s leads away from that head; try another \"up\"",
                     DIRECTION_NAMES[figure->up]);
  double size[2], head[2];
  pixel_size(image, size);
  place_of(image, figure->head, head);
  *miss_px = hypot((drawn.x - head[0]) / size[0], (drawn.y - head[1]) / size[1]);
  return true;
}

cJSON *lift(const ImageSettings *image, const View *view, const Measurement *measurement, Error *error) {
  Double3 position = {0};
  double miss_px = 0;
  if (measurement->plane ? !meet_plane(view, ray_through(image, view, measurement->pixel), measurement->plane,
                                       &position, error)
                         : !place_figure(image, view, measurement, &position, &miss_px, error))
    return NULL;
  cJSON *result = cJSON_CreateObject();
  if (measurement->name) cJSON_AddStringToObject(result, "name", measurement->name);
  json_put(result, "position", json_double3(position, PLACES));
  if (!measurement->plane) json_put(result, "head_miss_px", json_rounded(miss_px, 1));
  return result;
}

typedef struct {
  const char *about;
  int size[2]; // of the picture that was measured, or 0 for the scene's
  const cJSON *planes;
  ARRAY(Measurement) points;
} Survey;

static bool read_planes(KeyReader *reader, const Key *key, const cJSON *json, void *target) {
  (void)key;
  *(const cJSON **)target = json;
  if (!cJSON_IsObject(json)) return key_mismatch(reader, json, "an object such as {\"floor\": \"y=0.5\"}");
  json_each (plane, json)
    if (!cJSON_IsString(plane)) {
      key_enter(reader, ".%.60s", plane->string);
      return key_mismatch(reader, plane, "a plane such as \"y=0.5\"");
    }
  return true;
}

static bool finish_point(KeyReader *reader, const cJSON *json, void *target) {
  (void)json;
  const Measurement *point = target;
  return (point->plane ? !isnan(point->pixel[0]) : !isnan(point->feet[0] + point->head[0])) ||
         key_fail(reader, "give a \"pixel\" and a \"plane\", or \"feet\" and \"head\"");
}

#define PIXEL(field)                                                                                         \
  FIELD(KEY_NUMBER, Measurement, field), .count = 2, .low = -PIXEL_LIMIT, .high = PIXEL_LIMIT

static const Key POINT_KEYS[] = {
    {"name", FIELD(KEY_TEXT, Measurement, name)},
    {"pixel", PIXEL(pixel), .excludes = "feet head up height"},
    {"plane", FIELD(KEY_TEXT, Measurement, plane)},
    {"feet", PIXEL(feet)},
    {"head", PIXEL(head)},
    {"up", FIELD(KEY_CHOICE, Measurement, up), .fallback = "\"+y\"", .choices = DIRECTION_NAMES},
    {"height", FIELD(KEY_NUMBER, Measurement, height), .fallback = "1.75", .low = 0.01, .high = 1000},
    {0},
};

static const KeyType KEY_PLANES = {.read = read_planes};

static const Key SURVEY_KEYS[] = {
    {"about", FIELD(KEY_TEXT, Survey, about)},
    {"size", FIELD(KEY_INT, Survey, size), .count = 2, .low = 1, .high = PIXEL_LIMIT},
    {"planes", FIELD(KEY_PLANES, Survey, planes)},
    {"points", FIELD(KEY_LIST, Survey, points), "a list of measurements", .required = true,
     ITEMS(Measurement, &KEY_OBJECT, .keys = POINT_KEYS, .finish = finish_point)},
    {0},
};

static const Key SURVEY_KEY = {.type = &KEY_OBJECT, .keys = SURVEY_KEYS};

static ImageSettings as_measured(ImageSettings image, const int size[2]) {
  if (!size[0]) return image;
  Sheet *sheet = &image.sheet;
  double across = (double)size[0] / sheet->width, down = (double)size[1] / sheet->height;
  SheetArea area = sheet->picture;
  *sheet = (Sheet){.width = size[0],
                   .height = size[1],
                   .picture = {area.left * across, area.top * down, area.right * across, area.bottom * down}};
  return image;
}

cJSON *lift_file(const ImageSettings *image, const View *view, const cJSON *file, Error *error) {
  Survey survey = {0};
  KeyReader reader = {.error = error};
  cJSON *results = key_read(&reader, &SURVEY_KEY, file, &survey) ? cJSON_CreateArray() : NULL;
  ImageSettings measured = as_measured(*image, survey.size);
  for (int i = 0; results && i < survey.points.count; i++) {
    Measurement point = survey.points.items[i];
    const cJSON *named = point.plane ? json_get(survey.planes, point.plane) : NULL;
    if (named) point.plane = named->valuestring;
    if (cJSON_AddItemToArray(results, lift(&measured, view, &point, error))) continue;
    key_enter(&reader, "points[%d]", i);
    if (point.name) key_enter(&reader, " (%.60s)", point.name);
    cJSON_Delete(results);
    results = NULL;
  }
  if (*reader.place) error_prefix(error, "%s", reader.place);
  key_release(&SURVEY_KEY, &survey);
  return results;
}
