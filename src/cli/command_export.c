#include "cli/export.h"

enum { MOST_BOXES = 10000 };

static const Option OPTIONS[] = {
    {"halls", "X,Y,Z:X,Y,Z", "two corner halls; by default the scene's extent, or the camera's hall",
     READ(option_halls, ExportOptions, halls)},
    {"props", NULL, "only the props", READ(option_flag, ExportOptions, props)},
    {"frame", "N", "the frame whose people and camera are used", READ(option_int, ExportOptions, frame),
     .high = 1e6},
    {"sculpt", NULL, "pack boxes into sculpt maps, and list those in a scene",
     READ(option_flag, ExportOptions, sculpt)},
    {"grid", "4x256|32x32", "vertices in each map", READ(option_choice, ExportOptions, grid)},
    {"dentils", "N", "the boxes are a row of dentils along +X", READ(option_int, ExportOptions, dentils),
     .low = 1, .high = MOST_BOXES},
    {"steps", "N", "the boxes are a flight that climbs towards -Z", READ(option_int, ExportOptions, steps),
     .low = 1, .high = MOST_BOXES},
    {"box", "W,H,D", "metres of each dentil or step", READ(option_number, ExportOptions, box), .low = 0.001,
     .high = 100},
    {"gap", "M", "metres between dentils; by default half their width",
     READ(option_number, ExportOptions, gap), .high = 100},
    {0}};

static bool run(Call *call, Error *error) {
  const ExportOptions *options = call->options;
  bool made = options->dentils || options->steps;
  if ((!isnan(options->box.x) && !made) || (!isnan(options->gap) && !options->dentils))
    return error_set(error, ERROR_INPUT, "--box goes with --dentils or --steps, and --gap with --dentils");
  if (!options->sculpt && (made || options->grid != SCULPT_GRID_4X256))
    return error_set(error, ERROR_INPUT, "--grid, --dentils and --steps go with --sculpt");
  if (options->sculpt &&
      (options->halls.given || options->props || options->frame >= 0 || call->seed || call->sets.count))
    return error_set(error, ERROR_INPUT,
                     "--sculpt packs boxes, and takes no scene and none of a scene's options");
  return options->sculpt ? export_sculpt(call, error) : export_geometry(call, error);
}

const Command command_export = {
    .name = "export",
    .operands = "[SCENE | BOXES]",
    .most_operands = 1,
    .summary = "Write geometry as OBJ, or boxes as sculpt maps",
    .description =
        "Writes a box of halls with their people and props as OBJ and MTL, in metres with +Y up. With "
        "--sculpt, BOXES is a JSON list of {\"min\": [X, Y, Z], \"max\": [X, Y, Z]}, and -o NAME.json "
        "gets maps named NAME_01.png and so on beside it.",
    .examples = "relativity export --seed 7 --halls 0,0,0:1,0,1 -o halls.obj\n"
                "relativity export --sculpt --steps 20 --grid 32x32 -o steps.json\n",
    .takes = TAKES_SEED | TAKES_SET | TAKES_ASSETS | TAKES_OUTPUT,
    .options = OPTIONS,
    DEFAULTS(ExportOptions, .frame = -1, .box.x = NAN, .gap = NAN),
    .run = run,
};
