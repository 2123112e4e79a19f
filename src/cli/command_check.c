#include <stdio.h>

#include "base/json.h"
#include "cli/input.h"
#include "cli/report.h"
#include "explore/audit.h"

enum { MOST_DESCRIBED = 20 };

typedef struct {
  double clearance;
  bool json;
} Options;

static const Option OPTIONS[] = {
    {"clearance", "METRES", "count coming this near to stone as meeting it",
     READ(option_number, Options, clearance), .low = AUDIT_TOUCH_M, .high = AUDIT_REACH_M},
    {"json", NULL, "print the path's measurements as JSON", READ(option_flag, Options, json)},
    {0},
};

static void print_json(const Scene *scene, const Audit *audit) {
  cJSON *json = cJSON_CreateObject();
  cJSON_AddNumberToObject(json, "frames", scene->frame_count);
  cJSON_AddNumberToObject(json, "width", scene->image.sheet.width);
  cJSON_AddNumberToObject(json, "height", scene->image.sheet.height);
  json_put(json, "length_m", json_rounded(audit->length_m, 2));
  json_put(json, "nearest_stone_m", json_rounded(audit->nearest_stone_m, 3));
  json_put(json, "nearest_person_m", json_rounded(audit->nearest_person_m, 3));
  json_put(json, "fastest_turn", json_rounded(audit->fastest_turn, 1));
  cJSON_AddNumberToObject(json, "halls", audit->halls);
  cJSON *gravities = cJSON_AddArrayToObject(json, "gravities"),
        *collisions = cJSON_AddArrayToObject(json, "collisions");
  for (int up = 0; up < DIRECTION_COUNT; up++)
    if (audit->gravities >> up & 1) cJSON_AddItemToArray(gravities, cJSON_CreateString(DIRECTION_NAMES[up]));
  array_each (collision, &audit->collisions)
    cJSON_AddItemToArray(collisions, cJSON_CreateIntArray((int[]){collision->first, collision->last}, 2));
  report_json(json);
}

static void print_text(Probe *probe, const Scene *scene, const Audit *audit, double clearance) {
  printf("%d frame%s of %dx%d", scene->frame_count, scene->frame_count == 1 ? "" : "s",
         scene->image.sheet.width, scene->image.sheet.height);
  if (scene->frame_count > 1)
    printf(": %.4g s at %g fps, %.1f m through %d hall%s", scene->frame_count / scene->fps, scene->fps,
           audit->length_m, audit->halls, audit->halls == 1 ? "" : "s");
  puts(audit->collisions.count ? "" : "\nthe camera is clear of stone");
  for (int i = 0; i < int_min(audit->collisions.count, MOST_DESCRIBED); i++) {
    char *text = audit_describe(probe, &audit->collisions.items[i], clearance);
    puts(text);
    free(text);
  }
  if (audit->collisions.count > MOST_DESCRIBED)
    printf("and %d more times, which --json lists\n", audit->collisions.count - MOST_DESCRIBED);
}

static void check(Call *call, const Scene *scene, const Props *props) {
  const Options *options = call->options;
  Probe *probe = probe_create(scene, props);
  Audit audit = audit_path(probe, scene, options->clearance);
  if (options->json)
    print_json(scene, &audit);
  else
    print_text(probe, scene, &audit, options->clearance);
  call->found = audit.collisions.count > 0;
  array_free(&audit.collisions);
  probe_destroy(probe);
}

static bool run(Call *call, Error *error) {
  Input input;
  Props props;
  if (!input_load(&input, call, error)) return false;
  bool ok = input_load_props(&input, &props, error);
  if (ok) {
    check(call, &input.scene, &props);
    props_destroy(&props);
  }
  input_destroy(&input);
  return ok;
}

const Command command_check = {
    .name = "check",
    .operands = "[SCENE]",
    .most_operands = 1,
    .summary = "Check a scene and its camera's path without drawing",
    .description = "Reads the scene and its props, and follows the camera, between frames too. The exit "
                   "status is 1 when "
                   "the camera meets stone, and 2 when the scene is at fault.",
    .examples = "relativity check scenes/flythrough.json\n"
                "relativity check scenes/flythrough.json --clearance 0.4 --json\n",
    .takes = TAKES_SCENE | TAKES_ASSETS,
    .options = OPTIONS,
    DEFAULTS(Options, .clearance = AUDIT_TOUCH_M),
    .run = run,
};
