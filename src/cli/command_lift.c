#include "base/json.h"
#include "cli/input.h"
#include "cli/report.h"
#include "survey/lift.h"

typedef struct {
  Measurement one;
  const char *points;
  int frame;
} Options;

static const Option OPTIONS[] = {
    {"pixel", "X,Y", "a pixel, to be cast onto --plane", READ(option_number, Options, one.pixel)},
    {"plane", "AXIS=METRES", "a plane, such as y=0.5", READ(option_text, Options, one.plane)},
    {"feet", "X,Y", "the pixel at a figure's feet", READ(option_number, Options, one.feet)},
    {"head", "X,Y", "the pixel at the top of its head", READ(option_number, Options, one.head)},
    {"up", "-x|+x|-y|+y|-z|+z", "which way is up for it (default: +y)", READ(option_choice, Options, one.up)},
    {"height", "METRES", "how tall it is (default: 1.75)", READ(option_number, Options, one.height),
     .low = 0.01, .high = 1000},
    {"points", "FILE", "a JSON file of many such measurements", READ(option_text, Options, points)},
    {"frame", "N", "the frame whose camera is used (default: a picture's own, or 0)",
     READ(option_int, Options, frame), .high = FRAME_LIMIT},
    {0}};

static cJSON *lift_points(const ImageSettings *image, const View *view, const char *path, Error *error) {
  cJSON *json = json_read(path, SCENE_FILE_LIMIT, error);
  if (!json) return NULL;
  cJSON *results = lift_file(image, view, json, error);
  if (!results) error_prefix(error, "%s", path);
  cJSON_Delete(json);
  return results;
}

static bool run(Call *call, Error *error) {
  const Options *options = call->options;
  const Measurement *one = &options->one;
  int on_plane = !isnan(one->pixel[0]) + (one->plane != NULL),
      figure = !isnan(one->feet[0]) + !isnan(one->head[0]);
  if (on_plane + figure + 2 * (options->points != NULL) != 2 || on_plane == 1)
    return error_set(error, ERROR_INPUT, "give --pixel and --plane, or --feet and --head, or --points");
  Input input;
  if (!input_load(&input, call, error)) return false;
  const Scene *scene = &input.scene;
  int frame = options->frame >= 0 ? options->frame : int_max(input.frame, 0);
  cJSON *result = NULL;
  if (frame < scene->frame_count) {
    View view = scene_moment(scene, frame).view;
    result = options->points ? lift_points(&scene->image, &view, options->points, error)
                             : lift(&scene->image, &view, one, error);
  } else {
    error_set(error, ERROR_INPUT, "--frame %d: the last frame is %d", frame, scene->frame_count - 1);
  }
  input_destroy(&input);
  if (!result) return false;
  report_json(result);
  return true;
}

const Command command_lift = {
    .name = "lift",
    .operands = "SCENE",
    .least_operands = 1,
    .most_operands = 1,
    .summary = "Turn pixels into places in the world",
    .description =
        "Casts a pixel's ray through the scene's camera onto a plane, or finds where a person of known "
        "height must stand to be drawn at a figure's size. Pixel 0,0 is the centre of the top left pixel.",
    .examples = "relativity lift view.json --pixel 517,695 --plane x=9.5\n"
                "relativity lift view.json --feet 301,820 --head 156,792 --up -x\n"
                "relativity lift view.json --points measurements.json\n",
    .takes = TAKES_SET | TAKES_SIZE,
    .options = OPTIONS,
    DEFAULTS(Options, .one = {.pixel = {NAN}, .feet = {NAN}, .head = {NAN}, .up = PLUS_Y, .height = 1.75},
             .frame = -1),
    .run = run};
