#include <string.h>

#include "base/json.h"
#include "cli/report.h"
#include "cli/scene_file.h"
#include "explore/tour.h"
#include "scene/key.h"
#include "scene/source.h"

enum { LONGEST_FILM_SIDE_PX = 4096 };

typedef struct {
  TourWish wish;
  const char *from;
  Texts via;
} Options;

static const Option OPTIONS[] = {
    {"seconds", "S", "how long it lasts; 30 by default", READ(option_number, Options, wish.seconds), .low = 1,
     .high = TOUR_LONGEST_S},
    {"mode", "fly|walk", "glide from hall to hall, or go on foot", READ(option_choice, Options, wish.travel)},
    {"speed", "M/S", "how fast; 2 in the air and 1.2 on foot", READ(option_number, Options, wish.speed),
     .low = 0.2, .high = 8},
    {"loop", NULL, "end where it began, without a seam", READ(option_flag, Options, wish.loop)},
    {"from", "SCENE", "start at this scene's camera, in its world and style",
     READ(option_text, Options, from)},
    {"via", "SCENE|X,Y,Z", "pass through a scene's camera or a point; may be repeated",
     READ(option_texts, Options, via)},
    {0},
};

static Stop stop_at_camera(const Input *input) {
  Moment moment = scene_moment(&input->scene, int_max(input->frame, 0));
  return (Stop){pose_of(&moment.view), true};
}

static bool is_point(const char *text, Double3 *point) {
  const char *rest = option_scan(text, ",,", point->raw);
  return rest && !*rest;
}

static bool read_stop(const char *text, const Scene *scene, Stop *stop, Error *error) {
  Double3 point;
  if (is_point(text, &point)) {
    *stop = (Stop){pose_facing(point, double3(0, 0, -1), double3(0, 1, 0)), false};
    return fmax(fabs(point.x), fmax(fabs(point.y), fabs(point.z))) <= COORDINATE_LIMIT_M ||
           error_set(error, ERROR_INPUT, "--via %s: the limit is %.0f m from the origin", text,
                     COORDINATE_LIMIT_M);
  }
  Input input;
  if (!input_load(&input, &(Call){.operands = {&text, 1, 1}}, error)) return false;
  *stop = stop_at_camera(&input);
  if (input.scene.world.seed != scene->world.seed)
    report_warning("%s has another seed, so the tour will see other halls from its camera", text);
  input_destroy(&input);
  return true;
}

// The world comes from --from, the operand, --seed or else the first scene among the stops.
static bool load_world(Input *input, const Call *call, Error *error) {
  const Options *options = call->options;

  const char *path = options->from;
  array_each (via, &options->via)
    if (!path && !call->seed && !call->operands.count && !is_point(*via, &(Double3){0})) path = *via;
  Call named = *call;
  if (path) named.operands = (Texts){&path, 1, 1};
  return input_load_unaimed(input, &named, error);
}

static bool sets_image(const Call *call) {
  array_each (set, &call->sets)
    if (strncmp(*set, "image", strlen("image")) == 0) return true;
  return call->size[0] > 0;
}

// A poster's sheet is no frame for a film, and a key's own lens becomes the whole tour's.
static bool make_film(const Call *call, Input *input, Error *error) {
  const Scene *scene = &input->scene;
  const Sheet *sheet = &scene->image.sheet;
  cJSON *source = cJSON_Duplicate(scene->source, true);
  bool poster =
      !isnan(scene->image.size.width_mm) || int_max(sheet->width, sheet->height) > LONGEST_FILM_SIDE_PX;
  if (poster && !sets_image(call)) cJSON_DeleteItemFromObjectCaseSensitive(source, "image");
  Channels now;
  camera_at(&scene->camera, scene_moment(scene, int_max(input->frame, 0)).time_s, &now);
  if (scene->camera.projection.kind == PROJECTION_PERSPECTIVE)
    source_put(source, "camera", "fov", json_rounded(now.zoom, 3));
  scene_destroy(&input->scene);
  return scene_create(&input->scene, source, error);
}

static bool write_tour(const Input *input, TourWish wish, const char *path, Error *error) {
  const char *flaw = NULL;
  cJSON *source = tour_plan(&input->scene, wish, &flaw, error);
  bool ok = source && scene_file_write(source, input->folder, path, error);
  if (ok && flaw) report_warning("the best path that was found %s", flaw);
  if (ok) report_status("Wrote %s", path);
  cJSON_Delete(source);
  return ok;
}

static bool run(Call *call, Error *error) {
  const Options *options = call->options;
  if (options->from && call->operands.count > 0)
    return error_set(error, ERROR_INPUT, "give a scene or --from, not both");
  Input input;
  if (!load_world(&input, call, error)) return false;
  Stop start = stop_at_camera(&input), *stops = memory_new((size_t)options->via.count, sizeof *stops);
  TourWish wish = options->wish;
  wish.start = options->from || call->operands.count > 0 ? &start : NULL;
  wish.stops = stops;
  wish.stop_count = options->via.count;
  char *path = scene_file_name(call, &input, wish.travel == TRAVEL_FLY ? "fly.json" : "walk.json");
  bool ok = scene_file_check(path, call->force, error) && make_film(call, &input, error);
  for (int i = 0; i < wish.stop_count && ok; i++)
    ok = read_stop(options->via.items[i], &input.scene, &stops[i], error);
  ok = ok && write_tour(&input, wish, path, error);
  free(path);
  free(stops);
  input_destroy(&input);
  return ok;
}

const Command command_tour = {
    .name = "tour",
    .operands = "[SCENE]",
    .most_operands = 1,
    .summary = "Plan a camera path through the halls",
    .description = "Writes a scene whose camera keeps clear of stone and people, looks towards what is worth "
                   "seeing, and "
                   "passes from one gravity into another. SCENE means the same as --from SCENE.",
    .examples = "relativity tour --seed 7 --seconds 20 --loop -o out/loop.json\n"
                "relativity tour --from scenes/hall.json --mode walk -o out/walk.json\n",
    .takes = TAKES_OUTPUT | TAKES_SCENE | TAKES_ASSETS,
    .options = OPTIONS,
    DEFAULTS(Options, .wish.seconds = 30),
    .run = run,
};
