#include "cli/stats.h"

#include <string.h>
#include <sys/resource.h>

#include "base/file.h"
#include "base/json.h"
#include "cli/overwrite.h"
#include "cli/report.h"

#define STAGES_KEY "stage_seconds"
enum { LARGEST_REPORT = 1 << 12 };

static bool is_report(const char *path) {
  FileContents file;
  if (!file_read(path, LARGEST_REPORT, &file, &(Error){0})) return false;
  cJSON *json = cJSON_Parse(file.bytes);
  bool found = cJSON_HasObjectItem(json, STAGES_KEY);
  cJSON_Delete(json);
  free(file.bytes);
  return found;
}

bool stats_check(const char *path, bool force, Error *error) {
  if (strcmp(path, "-") == 0) return true;
  return overwrite_check(path, true, error) && overwrite_check(path, force || is_report(path), error);
}

static void add_seconds(cJSON *json, const char *key, double seconds) {
  json_put(json, key, json_rounded(seconds, 4));
}

static cJSON *stats_json(const Job *job, const DeviceInfo *device, const PressStats *stats) {
  cJSON *json = cJSON_CreateObject();
  cJSON_AddStringToObject(json, "renderer", device->renderer);
  cJSON_AddNumberToObject(json, "threads", stats->threads);
  cJSON_AddNumberToObject(json, "contexts", stats->renderers);
  cJSON_AddNumberToObject(json, "width", job->format.width);
  cJSON_AddNumberToObject(json, "height", job->format.height);
  cJSON_AddNumberToObject(json, "frames", job->frames.count);
  add_seconds(json, "seconds", stats->elapsed_s);
  add_seconds(json, "seconds_per_frame", stats->elapsed_s / int_max(job->frames.count, 1));
  cJSON *stages = cJSON_AddObjectToObject(json, STAGES_KEY);
  for (int stage = 0; stage < STAGE_COUNT; stage++)
    add_seconds(stages, STAGE_NAMES[stage], stats->render.seconds[stage]);
  add_seconds(stages, "write", stats->write_s);
  cJSON_AddNumberToObject(json, "halls_planned", (double)stats->render.halls_planned);
  cJSON_AddNumberToObject(json, "halls_built", (double)stats->render.halls_built);
  cJSON_AddNumberToObject(json, "halls_drawn", (double)stats->render.halls_drawn);
  cJSON_AddNumberToObject(json, "triangles", (double)stats->render.triangles);
  struct rusage usage;
  if (getrusage(RUSAGE_SELF, &usage) == 0)
    cJSON_AddNumberToObject(json, "peak_memory_mb", round((double)usage.ru_maxrss * 1024 / 1e6));
  return json;
}

bool stats_write(const char *path, const Job *job, const DeviceInfo *device, const PressStats *stats,
                 Error *error) {
  cJSON *json = stats_json(job, device, stats);
  if (strcmp(path, "-") == 0) {
    report_json(json);
    return true;
  }
  char *text = json_print(json);
  bool ok = file_write(path, text, strlen(text), error);
  free(text);
  cJSON_Delete(json);
  return ok;
}
