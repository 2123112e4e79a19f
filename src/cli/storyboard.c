#include "cli/storyboard.h"

#include <stdio.h>
#include <strings.h>

#include "cli/contact.h"
#include "cli/order.h"
#include "cli/overwrite.h"
#include "cli/report.h"
#include "cli/scene_file.h"

enum { USUAL_PICTURES = 16, MOST_PICTURES = 64 };

// A short list of frames is shown whole, and a long one at even steps.
static bool draw(const Order *order, const Input *input, const Frames *frames, const char *path,
                 Error *error) {
  int count = order->frames && frames->count <= MOST_PICTURES ? frames->count
                                                              : int_min(frames->count, USUAL_PICTURES);
  Contact contacts[MOST_PICTURES] = {0};
  for (int i = 0; i < count; i++) {
    int frame = frames->items[i * (frames->count - 1) / int_max(count - 1, 1)];
    contacts[i] = (Contact){.frame = frame};
    snprintf(contacts[i].caption, sizeof contacts[i].caption, "frame %d    %.2f s", frame,
             frame / input->scene.fps);
  }
  Props props;
  if (!input_load_props(input, &props, error)) return false;
  scene_file_warn_of_stone(&input->scene, &props, frames->items, frames->count);
  bool ok = order->dry_run ||
            contact_sheet_write(&input->scene, &props, contacts, count, order->device, path, error);
  if (ok && !order->quiet && !order->dry_run) report_status("Drew %d of the frames on %s", count, path);
  props_destroy(&props);
  return ok;
}

bool storyboard_write(const Call *call, Error *error) {
  const Order *order = call->options;
  Input input;
  if (!input_load(&input, call, error)) return false;
  Frames frames = {0};
  char *path = scene_file_name(call, &input, "sheet.png");
  bool ok = (strcasecmp(path_extension(path), ".png") == 0 ||
             error_set(error, ERROR_INPUT, "-o %s: a storyboard's name ends in .png", path)) &&
            overwrite_check(path, call->force, error) &&
            frames_parse(&frames, order->frames, input.scene.frame_count, error) &&
            draw(order, &input, &frames, path, error);
  free(path);
  array_free(&frames);
  input_destroy(&input);
  return ok;
}
