#include <stdio.h>
#include <string.h>

#include "base/json.h"
#include "cli/input.h"
#include "cli/inventory.h"
#include "cli/option_halls.h"
#include "cli/report.h"

enum { HALL_LIMIT = 100000, NO_FRAME = -1 };

typedef struct {
  HallBox halls;
  double pixel[2]; // NAN when not given
  int frame;
} Options;

static const Option OPTIONS[] = {
    {"halls", "X,Y,Z:X,Y,Z", "two corner halls; by default the camera's hall",
     READ(option_halls, Options, halls)},
    {"pixel", "X,Y", "name what is drawn there, counting from the top left",
     READ(option_number, Options, pixel)},
    {"frame", "N", "the frame whose people and camera are used", READ(option_int, Options, frame),
     .high = 1e6},
    {0},
};

static void print_indented(const char *text) {
  for (const char *line = text; *line; line += strcspn(line, "\n") + 1)
    printf("\n    %.*s", (int)strcspn(line, "\n"), line);
}

// Each hall is printed as it is made, so that a large box needs little memory.
static bool print_halls(const Scene *scene, HallBox box, int frame, Error *error) {
  Moment moment = scene_moment(scene, frame);
  if (!box.given) box.first = box.last = world_hall_at(moment.view.eye);
  if (hall_box_count(box) > HALL_LIMIT)
    return error_set(error, ERROR_INPUT, "--halls: that is %.0f halls, and the limit is %d",
                     hall_box_count(box), HALL_LIMIT);
  int count = (int)hall_box_count(box);
  printf("{\n  \"halls\": [");
#pragma omp parallel for ordered schedule(dynamic)
  for (int i = 0; i < count; i++) {
    cJSON *json = inventory_hall(scene, hall_box_at(box, i), moment.time_s);
    char *text = json_print(json);
    cJSON_Delete(json);
#pragma omp ordered
    {
      if (i) putchar(',');
      print_indented(text);
    }
    free(text);
  }
  puts("\n  ]\n}");
  return true;
}

// A picture may be a proof, or a crop, of its scene's sheet.
static Rect shown_part(const Input *input, double *scale) {
  const cJSON *made = json_get(input->stamp, "options"), *crop = json_get(made, "crop");
  *scale = cJSON_GetNumberValue(json_get(made, "scale"));
  if (!(*scale > 0) || cJSON_GetArraySize(crop) != 4) {
    *scale = 1;
    return (Rect){0, 0, input->scene.image.sheet.width, input->scene.image.sheet.height};
  }
  return (Rect){cJSON_GetArrayItem(crop, 0)->valueint, cJSON_GetArrayItem(crop, 1)->valueint,
                cJSON_GetArrayItem(crop, 2)->valueint, cJSON_GetArrayItem(crop, 3)->valueint};
}

static bool print_pixel(const Input *input, const double pixel[2], int frame, Error *error) {
  double scale = 1, x = floor(pixel[0]), y = floor(pixel[1]);
  Rect shown = shown_part(input, &scale);
  if (x < 0 || y < 0 || x >= shown.width || y >= shown.height)
    return error_set(error, ERROR_INPUT, "--pixel %g,%g is outside the picture, which is %dx%d", pixel[0],
                     pixel[1], shown.width, shown.height);
  Props props;
  if (!input_load_props(input, &props, error)) return false;
  Probe *probe = probe_create(&input->scene, &props);
  Hit hit = probe_pixel(probe, frame, (shown.x + x + 0.5) / scale, (shown.y + y + 0.5) / scale);
  report_json(
      inventory_hit(&input->scene, probe_atlas(probe), hit, scene_moment(&input->scene, frame).time_s));
  probe_destroy(probe);
  props_destroy(&props);
  return true;
}

static bool inspect(const Input *input, const Options *options, Error *error) {
  int frame = options->frame == NO_FRAME ? int_max(input->frame, 0) : options->frame;
  if (frame >= input->scene.frame_count)
    return error_set(error, ERROR_INPUT, "--frame %d: the scene's last frame is %d", frame,
                     input->scene.frame_count - 1);
  return isnan(options->pixel[0]) ? print_halls(&input->scene, options->halls, frame, error)
                                  : print_pixel(input, options->pixel, frame, error);
}

static bool run(Call *call, Error *error) {
  const Options *options = call->options;
  if (options->halls.given && !isnan(options->pixel[0]))
    return error_set(error, ERROR_INPUT, "give either --halls or --pixel, not both");
  Input input;
  if (!(options->halls.given ? input_load_unaimed : input_load)(&input, call, error)) return false;
  // At another size, pixels count over the whole sheet.
  if (call->size[0]) cJSON_DeleteItemFromObjectCaseSensitive(input.stamp, "options");
  bool ok = inspect(&input, options, error);
  input_destroy(&input);
  return ok;
}

const Command command_inspect = {
    .name = "inspect",
    .operands = "[SCENE]",
    .most_operands = 1,
    .summary = "Print what a box of halls holds, or what is drawn at a pixel",
    .description =
        "Prints JSON. The ids in it are those that world.omit takes, and the positions suit look_at.",
    .examples = "relativity inspect --seed 1953 --halls 0,0,0:1,0,1\n"
                "relativity inspect scenes/hall.json --pixel 960,540\n",
    .takes = TAKES_SCENE | TAKES_ASSETS,
    .options = OPTIONS,
    DEFAULTS(Options, .pixel = {NAN, NAN}, .frame = NO_FRAME),
    .run = run,
};
