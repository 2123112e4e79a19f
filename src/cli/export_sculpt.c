// Boxes to sculpt maps, with a scene that lists the maps and shows them.
#include <string.h>

#include "base/file.h"
#include "cli/export.h"
#include "cli/overwrite.h"
#include "cli/pattern.h"
#include "cli/report.h"
#include "image/png_write.h"
#include "scene/key.h"
#include "scene/source.h"

static const Double3 USUAL_DENTIL = {{0.12, 0.18, 0.12}}, USUAL_STEP = {{1.5, 0.18, 0.3}};
static const double LEAST_SIDE_M = 1e-4, MOST_SPAN_M = 1e4; // what a prop's size may be
enum { LISTED_PLACES = 9 };

// A box as a list gives it: by its corners, or by its middle and its size.
typedef struct {
  SculptBox box;
  Double3 position, size;
} ListedBox;

static bool finish_box(KeyReader *reader, const cJSON *json, void *target) {
  (void)json;
  ListedBox *listed = target;
  if (!isnan(listed->size.x))
    listed->box = (SculptBox){double3_along(listed->position, listed->size, -0.5),
                              double3_along(listed->position, listed->size, 0.5)};
  Double3 size = double3_sub(listed->box.high, listed->box.low);
  if (isnan(size.x)) return key_fail(reader, "give \"min\" and \"max\", or \"position\" and \"size\"");
  return fmin(size.x, fmin(size.y, size.z)) >= LEAST_SIDE_M ||
         key_fail(reader, "every side must be at least %g m long", LEAST_SIDE_M);
}

static const Key BOX_KEYS[] = {
    {"min", FIELD(KEY_POINT, ListedBox, box.low), "its lowest corner", .excludes = "position size"},
    {"max", FIELD(KEY_POINT, ListedBox, box.high), "its highest corner", .excludes = "position size"},
    {"position", FIELD(KEY_POINT, ListedBox, position), "its middle"},
    {"size", FIELD(KEY_POINT, ListedBox, size), "its sides"},
    {0},
};
static const Key BOX_LIST = {
    .type = &KEY_LIST, .low = 1, ITEMS(ListedBox, &KEY_OBJECT, .keys = BOX_KEYS, .finish = finish_box)};

static bool read_boxes(const char *path, SculptBoxes *boxes, Error *error) {
  FileContents file;
  if (!file_read(path, SCENE_FILE_LIMIT, &file, error)) return false;
  cJSON *json = json_parse(file.bytes, file.size, error);
  const cJSON *list = json_get(json, "boxes") ? json_get(json, "boxes") : json;
  ARRAY(ListedBox) listed = {0};
  KeyReader reader = {"boxes", error};
  bool ok = json && (key_read(&reader, &BOX_LIST, list, &listed) || error_prefix(error, "%s", reader.place));
  array_each (item, &listed) array_push(boxes, item->box);
  key_release(&BOX_LIST, &listed);
  cJSON_Delete(json);
  free(file.bytes);
  return ok || error_prefix(error, "%s", path);
}

static bool gather_boxes(const Call *call, SculptBoxes *boxes, Error *error) {
  const ExportOptions *options = call->options;
  if (call->operands.count + (options->dentils > 0) + (options->steps > 0) != 1)
    return error_set(error, ERROR_INPUT,
                     "--sculpt takes one of a JSON list of boxes, --dentils N and --steps N");
  if (call->operands.count) return read_boxes(call->operands.items[0], boxes, error);
  Double3 size = !isnan(options->box.x) ? options->box : options->steps ? USUAL_STEP : USUAL_DENTIL;
  Double3 step = options->steps ? double3(0, size.y, -size.z)
                                : double3(size.x + (isnan(options->gap) ? size.x / 2 : options->gap), 0, 0);
  for (int i = 0; i < options->dentils + options->steps; i++)
    array_push(boxes, (SculptBox){double3_scale(step, i), double3_along(size, step, i)});
  return true;
}

// The maps as props, with a camera that takes them all in.
static cJSON *scene_json(const SculptMaps *maps, const Pattern *names, SculptBox bounds) {
  cJSON *scene = cJSON_Parse(
      "{\"world\": {\"extent\": \"none\"}, \"fog\": false, \"camera\": {\"fov\": 30, \"path\": [{}]}}");
  cJSON *key = json_get(json_get(scene, "camera"), "path")->child,
        *props = cJSON_AddArrayToObject(scene, "props");
  Double3 middle = double3_scale(double3_add(bounds.low, bounds.high), 0.5);
  double span = double3_length(double3_sub(bounds.high, bounds.low));
  json_put(key, "position", json_double3(double3_along(middle, double3(0.9, 0.7, 1.5), fmax(span, 0.1)), 3));
  json_put(key, "look_at", json_double3(middle, 3));
  array_each (map, maps) {
    char *path = pattern_name(names, (int)(map - maps->items) + 1);
    cJSON *prop = cJSON_CreateObject();
    cJSON_AddStringToObject(prop, "type", "sculpt");
    cJSON_AddStringToObject(prop, "file", path_name(path));
    json_put(prop, "size", json_double3(map->size, LISTED_PLACES));
    json_put(prop, "position", json_double3(map->position, LISTED_PLACES));
    cJSON_AddStringToObject(prop, "stitching", STITCHING_NAMES[map->stitching]);
    cJSON_AddItemToArray(props, prop);
    free(path);
  }
  return scene;
}

static void report_maps(const SculptMaps *maps, const cJSON *scene, const char *scene_path) {
  cJSON *summary = cJSON_CreateObject();
  cJSON_AddStringToObject(summary, "scene", scene_path);
  const SculptMap *map = maps->items;
  double largest_error = 0;
  json_each (entry, json_put(summary, "maps", cJSON_Duplicate(json_get(scene, "props"), true))) {
    cJSON_DeleteItemFromObject(entry, "type");
    cJSON_AddNumberToObject(entry, "boxes", map->box_count);
    json_put(entry, "largest_error", json_rounded(map->largest_error, LISTED_PLACES));
    largest_error = fmax(largest_error, map++->largest_error);
  }
  json_put(summary, "largest_error", json_rounded(largest_error, LISTED_PLACES));
  report_json(summary);
}

// Checks every name before it writes under any.
static bool write_maps(const SculptMaps *maps, const Pattern *names, bool force, Error *error) {
  bool ok = true;
  for (int writing = 0; writing < 2; writing++)
    for (int i = 0; i < maps->count && ok; i++) {
      char *path = pattern_name(names, i + 1);
      const Image *image = &maps->items[i].image;
      ok = writing ? png_write(path, image->samples, image->width, image->height, image->channels, error)
                   : overwrite_check(path, force, error);
      free(path);
    }
  return ok;
}

static char *output_stem(const Call *call) {
  const ExportOptions *options = call->options;
  const char *output = call->output ? call->output : "out/";
  if (*path_extension(output)) return memory_format("%.*s", (int)(path_extension(output) - output), output);
  const char *name = call->operands.count ? path_name(call->operands.items[0])
                     : options->steps     ? "steps"
                                          : "dentils";
  return memory_format("%s%s%.*s_maps", output, *path_name(output) ? "/" : "",
                       (int)(path_extension(name) - name), name);
}

static bool pack_and_write(const Call *call, SculptBoxes *boxes, Error *error) {
  SculptBox bounds = sculpt_bounds(boxes->items, boxes->count);
  Double3 span = double3_sub(bounds.high, bounds.low);
  if (fmax(span.x, fmax(span.y, span.z)) > MOST_SPAN_M)
    return error_set(error, ERROR_INPUT, "the boxes spread over more than the limit of %g m", MOST_SPAN_M);
  SculptMaps maps = sculpt_pack(boxes, ((const ExportOptions *)call->options)->grid);
  char *stem = output_stem(call), *scene_path = memory_format("%s.json", stem);
  Pattern names = {memory_format("%s_", stem), memory_format(".png"), 2};
  cJSON *scene = scene_json(&maps, &names, bounds);
  bool ok = overwrite_check(scene_path, call->force, error) &&
            write_maps(&maps, &names, call->force, error) && source_write(scene, scene_path, error);
  if (ok) report_maps(&maps, scene, scene_path);
  cJSON_Delete(scene);
  pattern_destroy(&names);
  free(scene_path);
  free(stem);
  sculpt_maps_destroy(&maps);
  return ok;
}

bool export_sculpt(const Call *call, Error *error) {
  SculptBoxes boxes = {0};
  bool ok = gather_boxes(call, &boxes, error) && pack_and_write(call, &boxes, error);
  array_free(&boxes);
  return ok;
}
