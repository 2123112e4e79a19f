
#include "cli/input.h"
#include "cli/report.h"
#include "cli/scene_file.h"
#include "scene/reframe.h"

static const Option OPTIONS[] = {
    {"move", "RIGHT,UP,FORWARD", "metres to move the camera, in its own frame",
     READ(option_number, Reframing, move), .low = -1e6, .high = 1e6},
    {"turn", "YAW,PITCH,ROLL", "degrees to turn it right, up and clockwise",
     READ(option_number, Reframing, turn), .low = -360, .high = 360},
    {0},
};

// A picture that is one frame of a film stands for that frame.
static bool keep_one_frame(Input *input, Error *error) {
  if (input->frame < 0 || input->scene.frame_count == 1) return true;
  cJSON *still = reframe_as_still(&input->scene, input->frame);
  scene_destroy(&input->scene);
  return scene_create(&input->scene, still, error);
}

static bool edit(const Call *call, const Input *input, const Props *props, const char *path, Error *error) {
  Scene edited;
  if (!scene_create(&edited, reframe(&input->scene, *(const Reframing *)call->options), error)) return false;
  bool ok = scene_file_write(edited.source, input->folder, path, error);
  if (ok) {
    report_status("Wrote %s", path);
    scene_file_warn_of_stone(&edited, props, (int[]){0}, 1);
  }
  scene_destroy(&edited);
  return ok;
}

static bool run(Call *call, Error *error) {
  Input input;
  if (!input_load(&input, call, error)) return false;
  char *path = scene_file_name(call, &input, "edited.json");
  Props props = {0};
  bool ok = scene_file_check(path, call->force, error) && keep_one_frame(&input, error) &&
            input_load_props(&input, &props, error) && edit(call, &input, &props, path, error);
  props_destroy(&props);
  free(path);
  input_destroy(&input);
  return ok;
}

const Command command_edit = {
    .name = "edit",
    .operands = "[SCENE]",
    .most_operands = 1,
    .summary = "Move or turn a scene's camera, change its keys, and save it",
    .description = "SCENE is a scene file, or a picture made by render; one frame of a film becomes a still. "
                   "Every key of a "
                   "path is moved, and then turned, in its own frame.",
    .examples = "relativity edit scenes/hall.json --move 0,0,-1.5 --turn 10,0,0 -o out/wider.json\n"
                "relativity edit scenes/hall.json --set image.paper=A2 -o out/poster.json\n",
    .takes = TAKES_OUTPUT | TAKES_SCENE | TAKES_ASSETS,
    .options = OPTIONS,
    DEFAULTS(Reframing, .move = {{0, 0, 0}}),
    .run = run,
};
