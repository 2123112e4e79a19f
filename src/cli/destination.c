#include "cli/destination.h"

#include <string.h>
#include <sys/stat.h>
#include <sys/statvfs.h>

#include "cli/overwrite.h"
#include "cli/report.h"
#include "cli/stamp.h"
#include "image/picture_label.h"

typedef enum {
  FOUND_NOTHING,
  FOUND_SAME,
  FOUND_OURS,
  FOUND_LARGER,
  FOUND_RETOUCHED,
  FOUND_BROKEN,
  FOUND_OTHER
} Found;

// About the least that a drawn picture compresses to, so that no job that would fit is refused.
static const double BYTES_PER_PIXEL[] = {[PIXELS_GRAY] = 0.2,
                                         [PIXELS_RGB] = 0.6,
                                         [PIXELS_RGBA] = 0.5,
                                         [PIXELS_PALETTE] = 0.3,
                                         [PIXELS_BILEVEL] = 0.02};
static const double MEGABYTE = 1e6;

static Found judge(const Job *job, int frame, const PictureLabel *label) {
  if (label->state == PICTURE_SEALED) {
    char *note = stamp_note(job->stamp, frame);
    bool same = strcmp(note, label->note) == 0 && label->container == job->format.container;
    free(note);
    if (same) return FOUND_SAME;
  }
  cJSON *stamp = stamp_parse(label->note);
  bool ours = stamp != NULL;
  cJSON_Delete(stamp);
  if (!ours) return label->state == PICTURE_BROKEN ? FOUND_BROKEN : FOUND_OTHER;
  if (label->state == PICTURE_UNSEALED) return FOUND_RETOUCHED;
  bool larger = (double)label->width * label->height > (double)job->format.width * job->format.height;
  return larger ? FOUND_LARGER : FOUND_OURS;
}

static Found look(const Job *job, int frame, off_t *size) {
  char *path = pattern_name(&job->names, frame);
  Found found = FOUND_NOTHING;
  struct stat status;
  if (stat(path, &status) == 0) {
    PictureLabel label = picture_label_read(path, true);
    found = judge(job, frame, &label);
    *size = status.st_size;
    free(label.note);
  }
  free(path);
  return found;
}

static bool may_replace(const Job *job, int frame, Found found, bool resume, bool force, Error *error) {
  if (found <= FOUND_OURS || (found == FOUND_BROKEN && resume)) return true;
  char *path = pattern_name(&job->names, frame);
  bool ok = overwrite_check(path, force, error);
  if (!ok && (found == FOUND_LARGER || found == FOUND_RETOUCHED))
    error_set(error, ERROR_INPUT, "%s %s; choose another name, or replace it with --force", path,
              found == FOUND_LARGER ? "is larger than the picture that would replace it"
                                    : "has been retouched");
  free(path);
  return ok;
}

// Asks of the nearest folder that exists, since a refused job must leave none behind.
static double free_bytes(const char *path) {
  char *folder = path_folder(path);
  struct statvfs disk;
  bool known = statvfs(folder, &disk) == 0;
  for (char *slash = NULL; !known && (slash = strrchr(folder, '/'));) {
    slash[1] = 0;
    known = statvfs(folder, &disk) == 0;
    slash[0] = 0;
  }
  free(folder);
  known = known || statvfs(".", &disk) == 0;
  return known && disk.f_blocks > 0 ? (double)disk.f_bavail * (double)disk.f_frsize : INFINITY;
}

static bool check_room(const Job *job, double replaced_bytes, Error *error) {
  const PictureFormat *format = &job->format;
  double each = BYTES_PER_PIXEL[format->kind] * format->width * format->height + (double)strlen(job->stamp);
  double needed = each * job->frames.count - replaced_bytes;
  double available = free_bytes(job->names.prefix);
  if (needed <= available) return true;
  char *name = pattern_show(&job->names);
  error_set(error, ERROR_MACHINE,
            "%s cannot fit on the disk: it needs at least %.1f MB, and %.1f MB are free", name,
            needed / MEGABYTE, available / MEGABYTE);
  free(name);
  return false;
}

// A folder that cannot be written is better found now than after the first picture is drawn.
static bool try_writing(const Job *job, Error *error) {
  char *path = pattern_name(&job->names, frames_first(&job->frames));
  bool ok = overwrite_try(path, error);
  free(path);
  return ok;
}

bool destination_prepare(Job *job, bool resume, bool force, Error *error) {
  Frames *frames = &job->frames;
  Found *found = memory_new((size_t)frames->count, sizeof *found);
  off_t *sizes = memory_new((size_t)frames->count, sizeof *sizes);
#pragma omp parallel for schedule(dynamic, 16) if (frames->count > 16)
  for (int i = 0; i < frames->count; i++) found[i] = look(job, frames->items[i], &sizes[i]);
  bool ok = true;
  for (int i = 0; i < frames->count && ok; i++)
    ok = may_replace(job, frames->items[i], found[i], resume, force, error);
  if (ok) pattern_clear_temporaries(&job->names, frames);
  int left = 0;
  double replaced_bytes = 0;
  for (int i = 0; i < frames->count; i++) {
    if (resume && found[i] == FOUND_SAME) continue;
    frames->items[left++] = frames->items[i];
    replaced_bytes += (double)sizes[i];
  }
  frames->count = left;
  free(sizes);
  free(found);
  return ok && (left == 0 || (check_room(job, replaced_bytes, error) && try_writing(job, error)));
}

void destination_warn_of_leftovers(const Job *job) {
  if (!job->names.digits) return;
  Frames present = pattern_find(&job->names);
  Frames later = {0};
  array_each (frame, &present) {
    if (*frame >= job->input.scene.frame_count) array_push(&later, *frame);
  }
  if (later.count > 0) {
    char *name = pattern_show(&job->names);
    char *list = frames_describe(&later);
    report_warning("older frames past the end of this sequence remain as %s: %s", name, list);
    free(list);
    free(name);
  }
  array_free(&later);
  array_free(&present);
}
