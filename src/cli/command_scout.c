#include <stdio.h>
#include <string.h>

#include "base/json.h"
#include "cli/contact.h"
#include "cli/overwrite.h"
#include "cli/report.h"
#include "cli/scene_file.h"
#include "explore/scout.h"
#include "render/device.h"
#include "scene/key.h"
#include "scene/source.h"

enum { SHORTER_SIDE_PX = 1080, MOST_ASPECT = 10 };

typedef struct {
  Search search;
  double aspect;
  const char *paper, *style;
  bool landscape, no_sheet;
} Options;

static bool read_subject(const Option *option, const char *text, void *target, Error *error) {
  (void)option;
  const char *names[KIND_COUNT + 2] = {[SUBJECT_PERSON] = "person"};
  for (int kind = 0; kind < KIND_COUNT; kind++) names[kind] = KIND_NAMES[kind];
  cJSON *word = cJSON_CreateString(text);
  bool ok =
      key_read(&(KeyReader){.error = error}, &(Key){.type = &KEY_CHOICE, .choices = names}, word, target);
  cJSON_Delete(word);
  return ok;
}

static bool read_aspect(const Option *option, const char *text, void *target, Error *error) {
  (void)option;
  double sides[2] = {0, 1};
  const char *rest = option_scan(text, strchr(text, ':') ? ":" : "", sides);
  double aspect = *(double *)target = sides[0] / sides[1];
  return (rest && !*rest && aspect <= MOST_ASPECT && aspect >= 1.0 / MOST_ASPECT) ||
         error_set(error, ERROR_INPUT, "expected a shape such as 3:2, from 1:%d to %d:1", MOST_ASPECT,
                   MOST_ASPECT);
}

static const Option OPTIONS[] = {
    {"count", "K", "how many views; 12 by default", READ(option_int, Options, search.count), .low = 1,
     .high = SCOUT_MOST_VIEWS},
    {"subject", "KIND", "what each view must show: person, or a feature such as garden",
     READ(read_subject, Options, search.subject)},
    {"near", "X,Y,Z", "where to search, in metres; by default round the scene's camera",
     READ(option_number, Options, search.near), .low = -COORDINATE_LIMIT_M + 100,
     .high = COORDINATE_LIMIT_M - 100},
    {"radius", "HALLS", "how many halls to search each way from there; 1 by default",
     READ(option_int, Options, search.radius), .high = SCOUT_WIDEST_RADIUS},
    {"aspect", "W:H", "the pictures' shape", READ(read_aspect, Options, aspect)},
    {"paper", "NAME", "or their paper, such as A2", READ(option_text, Options, paper)},
    {"landscape", NULL, "lay that paper on its long side", READ(option_flag, Options, landscape)},
    {"style", "PRESET", "the style to draw them in", READ(option_text, Options, style)},
    {"no-sheet", NULL, "write no contact sheet, and so need no OpenGL", READ(option_flag, Options, no_sheet)},
    {0},
};

static bool apply_options(const Call *call, Scene *scene, Error *error) {
  const Options *options = call->options;
  if ((options->aspect > 0) + (options->paper != NULL) + (call->size[0] > 0) > 1)
    return error_set(error, ERROR_INPUT, "give only one of --aspect, --paper and --size");
  cJSON *source = cJSON_Duplicate(scene->source, true);
  scene_destroy(scene);
  if (options->aspect > 0)
    source_set_size(source, (int)lround(SHORTER_SIDE_PX * fmax(options->aspect, 1)),
                    (int)lround(SHORTER_SIDE_PX / fmin(options->aspect, 1)), error);
  if (options->paper) source_put(source, "image", "paper", cJSON_CreateString(options->paper));
  if (options->landscape) source_put(source, "image", "landscape", cJSON_CreateTrue());
  if (options->style) source_put(source, "style", "preset", cJSON_CreateString(options->style));
  return scene_create(scene, source, error);
}

// The views count from 1, and 0 is the sheet.
static char *file_in(const char *folder, int number) {
  const char *slash = folder[strlen(folder) - 1] == '/' ? "" : "/";
  return number ? memory_format("%s%sview_%02d.json", folder, slash, number)
                : memory_format("%s%ssheet.png", folder, slash);
}

static bool check_folder(const Call *call, const char *folder, Error *error) {
  const Options *options = call->options;
  bool ok = true;
  for (int number = options->search.count; number >= options->no_sheet && ok; number--) {
    char *path = file_in(folder, number);
    ok = overwrite_check(path, call->force, error);
    free(path);
  }
  return ok;
}

static bool write_views(const Finds *finds, const Input *input, const char *folder, Error *error) {
  bool ok = true;
  for (int i = 0; i < finds->count && ok; i++) {
    char *path = file_in(folder, i + 1);
    ok = scene_file_write(finds->items[i], input->folder, path, error);
    free(path);
  }
  if (ok) report_status("Wrote %d view%s to %s", finds->count, finds->count == 1 ? "" : "s", folder);
  return ok;
}

static bool write_sheet(const Finds *finds, const Input *input, const char *folder, Error *error) {
  Contact contacts[SCOUT_MOST_VIEWS] = {0};
  for (int i = 0; i < finds->count; i++) {
    contacts[i].frame = i;
    snprintf(contacts[i].caption, sizeof contacts[i].caption, "%02d", i + 1);
  }
  Scene reel;
  Props props = {0};
  char *path = file_in(folder, 0);
  bool ok = scene_create(&reel, scout_reel(finds), error) && input_load_props(input, &props, error) &&
            contact_sheet_write(&reel, &props, contacts, finds->count, DEVICE_BEST, path, error);
  if (ok) report_status("Choose among them on %s", path);
  free(path);
  props_destroy(&props);
  scene_destroy(&reel);
  return ok;
}

static bool scout(const Call *call, const Input *input, const char *folder, Error *error) {
  const Options *options = call->options;
  Search search = options->search;
  if (isnan(search.near.x)) search.near = scene_moment(&input->scene, int_max(input->frame, 0)).view.eye;
  Finds finds;
  if (!scout_views(&input->scene, search, &finds, error)) return false;
  if (finds.count < search.count)
    report_warning("only %d views there differ from one another; try a larger --radius", finds.count);
  bool ok = write_views(&finds, input, folder, error) &&
            (options->no_sheet || write_sheet(&finds, input, folder, error));
  array_each (find, &finds) cJSON_Delete(*find);
  array_free(&finds);
  return ok;
}

static bool run(Call *call, Error *error) {
  Input input;
  if (!input_load_unaimed(&input, call, error)) return false;
  char *folder = scene_file_name(call, &input, "views");
  bool ok = apply_options(call, &input.scene, error) && check_folder(call, folder, error) &&
            scout(call, &input, folder, error);
  free(folder);
  input_destroy(&input);
  return ok;
}

const Command command_scout = {
    .name = "scout",
    .operands = "[SCENE]",
    .most_operands = 1,
    .summary = "Find views worth printing",
    .description = "Writes scenes named view_01.json and so on, best first, and a numbered sheet.png of them "
                   "all, into the "
                   "folder given by -o. A SCENE lends them its world, sheet and style.",
    .examples = "relativity scout --seed 7 --count 12 -o out/seven\n"
                "relativity scout --seed 7 --paper A2 --subject garden --near 500,0,0 -o out/gardens\n",
    .takes = TAKES_OUTPUT | TAKES_SCENE | TAKES_ASSETS,
    .options = OPTIONS,
    DEFAULTS(Options, .search = {.near = {{NAN, NAN, NAN}}, .radius = 1, .subject = NO_SUBJECT, .count = 12}),
    .run = run,
};
