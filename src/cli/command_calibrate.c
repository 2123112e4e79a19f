#include <string.h>

#include "base/json.h"
#include "cli/command.h"
#include "cli/overwrite.h"
#include "cli/pattern.h"
#include "cli/report.h"
#include "image/png_write.h"
#include "image/read.h"
#include "scene/source.h"
#include "survey/calibrate.h"

#define FARTHEST_PX 1e6

typedef struct {
  Hints hints;
  const char *overlay;
  Double3 position;
} Options;

static bool read_principal(const Option *option, const char *text, void *target, Error *error) {
  Hints *hints = target;
  hints->free_principal = strcmp(text, "free") == 0;
  return hints->free_principal || option_number(option, text, hints->principal, error);
}

static const Option OPTIONS[] = {
    {"focal", "PX", "the focal length, when it is known", READ(option_number, Options, hints.focal), .low = 1,
     .high = FARTHEST_PX},
    {"principal", "X,Y|free", "the principal point, or find it too (default: the centre)",
     READ(read_principal, Options, hints), .low = -FARTHEST_PX, .high = FARTHEST_PX},
    {"overlay", "FILE", "write a PNG of the edges, in a colour for each axis",
     READ(option_text, Options, overlay)},
    {"position", "X,Y,Z", "where the camera of the scene written by -o stands (default: 10,10,10)",
     READ(option_number, Options, position)},
    {0}};

static void print_calibration(const Calibration *calibration) {
  cJSON *json = cJSON_CreateObject();
  json_put(json, "fov", json_rounded(calibration->fov, 3));
  json_put(json, "pitch", json_rounded(calibration->pitch, 3));
  json_put(json, "roll", json_rounded(calibration->roll, 3));
  json_put(json, "focal_px", json_rounded(calibration->camera.focal, 3));
  json_put(json, "principal_point", json_pair(calibration->camera.principal, 4));
  cJSON *axes = cJSON_AddArrayToObject(json, "axes");
  for (int i = 0; i < 3; i++) cJSON_AddItemToArray(axes, json_double3(calibration->camera.axes[i], 8));
  report_json(json);
}

static bool write_scene(const char *path, const Calibration *calibration, Double3 eye, Error *error) {
  cJSON *scene = calibration_scene(calibration, eye);
  bool written = source_write(scene, path, error);
  cJSON_Delete(scene);
  return written;
}

static bool run(Call *call, Error *error) {
  const Options *options = call->options;
  const char *path = call->operands.items[0];
  Image image;
  if (options->overlay && strcasecmp(path_extension(options->overlay), ".png") != 0)
    return error_set(error, ERROR_INPUT, "--overlay %s: the name must end in .png", options->overlay);
  if (call->output && !overwrite_check(call->output, call->force, error)) return false;
  if (options->overlay && !overwrite_check(options->overlay, call->force, error)) return false;
  if (!image_read(path, &image, error)) return false;
  int width = image.width, height = image.height;
  uint8_t *gray = image_flatten(&image, 1);
  image_destroy(&image);

  Segments segments = segments_find(gray, width, height);
  Calibration calibration;
  bool done = calibrate(&segments, width, height, options->hints, &calibration, error) ||
              error_prefix(error, "%s", path);
  // After a refusal the overlay shows why.
  if (options->overlay) {
    uint8_t *rgb = calibration_overlay(done ? &calibration : NULL, &segments, gray, width, height);
    done &= png_write(options->overlay, rgb, width, height, 3, error);
    free(rgb);
  }
  done = done && (!call->output || write_scene(call->output, &calibration, options->position, error));
  if (done) print_calibration(&calibration);
  array_free(&segments);
  free(gray);
  return done;
}

const Command command_calibrate = {
    .name = "calibrate",
    .operands = "IMAGE",
    .least_operands = 1,
    .most_operands = 1,
    .summary = "Recover the camera of a print or a photograph",
    .description =
        "Fits three vanishing points at right angles to the picture's straight edges, and prints the "
        "camera as JSON. With -o it also writes a scene seen through that camera. Pixel 0,0 is the "
        "centre of the top left pixel.",
    .examples = "relativity calibrate scan.jpg --overlay edges.png -o view.json\n"
                "relativity calibrate cropped.png --principal free\n",
    .takes = TAKES_OUTPUT,
    .options = OPTIONS,
    DEFAULTS(Options, .hints = {.focal = NAN, .principal = {NAN, NAN}}, .position = {{10, 10, 10}}),
    .run = run};
