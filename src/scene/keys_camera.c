#include <string.h>

#include "base/given.h"
#include "scene/keys.h"
#include "scene/scene.h"

#define TIME_LIMIT_S 1e7
#define LEAST_STEP_S 1e-6 // between keys
#define LOOK_AHEAD_M 20.0 // what a key with a rotation and no look_at is taken to look at
#define FOV_RANGE .low = 1, .high = 170
#define HEIGHT_RANGE .low = 0.01, .high = 2000

static const Key PATH_KEYS[] = {
    {"time", FIELD(KEY_NUMBER, CameraKey, time), "seconds; each key's is later than the one before", "0",
     .low = -TIME_LIMIT_S, .high = TIME_LIMIT_S},
    {"position", FIELD(KEY_POINT, CameraKey, position), "the eye, as [x, y, z] in metres", .required = true},
    {"look_at", FIELD(KEY_POINT, CameraKey, look_at), "the point that the camera faces",
     .excludes = "rotation"},
    {"rotation", FIELD(KEY_NUMBER, CameraKey, quaternion),
     "a quaternion [x, y, z, w] that turns a camera looking along -z with +y up", .count = 4, .low = -1e6,
     .high = 1e6, .excludes = "look_at up"},
    {"up", FIELD(KEY_DIRECTION, CameraKey, up), "replaces camera.up at this key", .excludes = "rotation"},
    {"fov", FIELD(KEY_NUMBER, CameraKey, fov), "replaces camera.fov at this key", FOV_RANGE},
    {"height", FIELD(KEY_NUMBER, CameraKey, height), "replaces camera.height at this key", HEIGHT_RANGE},
    {"fog", FIELD(KEY_FOG, CameraKey, value.fog), "replaces the scene's fog at this key"},
    {"light", FIELD(KEY_DIRECTION, CameraKey, value.light), "replaces style.light at this key"},
    {"exposure", FIELD(KEY_NUMBER, CameraKey, value.exposure), "replaces style.exposure at this key",
     .low = -8, .high = 8},
    {"cubism", FIELD(KEY_NUMBER, CameraKey, value.cubism), "replaces cubism.strength at this key", .high = 4},
    {0},
};

static bool read_scale(KeyReader *reader, const Key *key, const cJSON *json, void *target) {
  (void)key;
  char *end = "";
  const char *text = cJSON_IsString(json) ? json->valuestring : "";
  double *scale = target;
  *scale = strncmp(text, "1:", 2) == 0 ? strtod(text + 2, &end) : json->valuedouble;
  return (!*end && *scale >= 0.01 && *scale <= 1e6) ||
         key_mismatch(reader, json, "a scale such as \"1:200\"");
}

static void describe_scale(const Key *key, cJSON *schema) {
  (void)key;
  json_put(schema, "type", cJSON_CreateStringArray((const char *[]){"string", "number"}, 2));
}

static const KeyType KEY_SCALE = {read_scale, describe_scale, NULL};

static const char *const EASE_NAMES[] = {"none", "in", "out", "both", NULL};

static bool read_ease(KeyReader *reader, const Key *key, const cJSON *json, void *target) {
  if (!cJSON_IsBool(json)) return KEY_CHOICE.read(reader, key, json, target);
  *(Ease *)target = cJSON_IsTrue(json) ? EASE_BOTH : EASE_NONE;
  return true;
}

static void describe_ease(const Key *key, cJSON *schema) {
  KEY_CHOICE.describe(key, schema);
  cJSON_AddItemToArray(json_get(schema, "enum"), cJSON_CreateTrue());
  cJSON_AddItemToArray(json_get(schema, "enum"), cJSON_CreateFalse());
}

static const KeyType KEY_EASE = {read_ease, describe_ease, NULL};

static const Variant PROJECTIONS[] = {
    [PROJECTION_PERSPECTIVE] = {"perspective", .help = "as the eye sees"},
    [PROJECTION_ORTHOGRAPHIC] = {"orthographic", .help = "parallel, along the camera's own direction"},
    [PROJECTION_ISOMETRIC] = {"isometric", .help = "along the nearest diagonal of the cube"},
    [PROJECTION_CAVALIER] = {"cavalier", .help = "a true front, with depth at full length"},
    [PROJECTION_CABINET] = {"cabinet", "a true front, with depth at half length",
                            .defaults = "{\"ratio\": 0.5}"},
    [PROJECTION_MILITARY] = {"military", .help = "a true plan, with heights at full length"},
    {0},
};

static const char *const SPEED_NAMES[] = {"keyed", "constant", NULL};

const Key CAMERA_KEYS[] = {
    {"projection", FIELD(KEY_VARIANT, Camera, projection.kind), "how space is laid on the paper",
     "\"perspective\"", .variants = PROJECTIONS},
    {"fov", FIELD(KEY_NUMBER, Camera, fov), "perspective: vertical field of view, in degrees", "55",
     FOV_RANGE},
    {"height", FIELD(KEY_NUMBER, Camera, height),
     "parallel: metres from the bottom of the picture to its top", "50", HEIGHT_RANGE, .excludes = "scale"},
    {"scale", FIELD(KEY_SCALE, Camera, scale),
     "parallel: the drawing's scale on the sheet, such as \"1:200\"", .excludes = "height"},
    {"angle", FIELD(KEY_NUMBER, Camera, projection.angle),
     "oblique: degrees anticlockwise of the receding axis or, in military, of the plan", "45", .low = -360,
     .high = 360},
    {"ratio", FIELD(KEY_NUMBER, Camera, projection.ratio),
     "oblique: length of the receding axis against the others; 0.5 in cabinet", "1", .low = 0.05, .high = 2},
    {"scale_bar", FIELD(KEY_BOOL, Camera, scale_bar), "parallel: draws a bar of metres", "false"},
    {"cut", FIELD(KEY_BOOL, Camera, cut), "parallel: takes away the near walls of world.extent", "false"},
    {"shift", FIELD(KEY_NUMBER, Camera, projection.shift),
     "puts the point looked at right of and above the centre, in picture widths and heights", "[0, 0]",
     .count = 2, .low = -4, .high = 4},
    {"up", FIELD(KEY_DIRECTION, Camera, up), "the direction that is upright in the picture", "[0, 1, 0]"},
    {"loop", FIELD(KEY_BOOL, Camera, loop), "closes the path, whose last key must repeat its first", "false"},
    {"speed", FIELD(KEY_CHOICE, Camera, speed),
     "reaches each key at its time, or covers the path at one speed", "\"keyed\"", .choices = SPEED_NAMES},
    {"ease", FIELD(KEY_EASE, Camera, ease),
     "starts from rest (in), comes to rest (out) or both; true means both", "\"none\"",
     .choices = EASE_NAMES},
    {"retime", FIELD(KEY_LIST, Camera, retime),
     "pairs of [film time, path time]; the film runs from the first to the last", .low = 2,
     ITEMS(Retiming, &KEY_NUMBER, .count = 2, .low = -TIME_LIMIT_S, .high = TIME_LIMIT_S)},
    {"path", FIELD(KEY_LIST, Camera, path),
     "a list of keys, each with a position and a look_at; one key is a still", .required = true, .low = 1,
     ITEMS(CameraKey, &KEY_OBJECT, .keys = PATH_KEYS)},
    {0},
};

static bool aim_key(KeyReader *reader, const Camera *camera, CameraKey *key) {
  Pose pose;
  double distance = LOOK_AHEAD_M;
  if (!isnan(key->look_at.x)) {
    Double3 forward = double3_sub(key->look_at, key->position);
    distance = double3_length(forward);
    if (distance < 1e-6)
      return key_enter(reader, ".look_at"),
             key_fail(reader, "is the same as position; look at another point");
    if (isnan(key->up.x)) key->up = camera->up;
    pose = pose_facing(key->position, forward, key->up);
  } else {
    const double *q = key->quaternion;
    if (isnan(q[0])) return key_fail(reader, "give the key a \"look_at\" or a \"rotation\"");
    versors rotation = glms_quat_init((float)q[0], (float)q[1], (float)q[2], (float)q[3]);
    if (glms_quat_norm(rotation) < 1e-6F)
      return key_enter(reader, ".rotation"), key_fail(reader, "cannot be zero; [0, 0, 0, 1] is no turn");
    pose = pose_from_rotation(key->position, glms_quat_normalize(rotation));
  }
  key->written_rotation = pose_rotation(pose);
  pose = projection_align(&camera->projection, pose, isnan(key->up.x) ? pose.up : key->up, distance);
  key->value.position = pose.eye;
  key->rotation = pose_rotation(pose);
  return true;
}

static bool fill_key(KeyReader *reader, const Scene *scene, CameraKey *key) {
  const Camera *camera = &scene->camera;
  Channels *value = &key->value;
  value->zoom = camera->projection.kind == PROJECTION_PERSPECTIVE ? given_or(key->fov, camera->fov)
                                                                  : given_or(key->height, camera->height);
  value->exposure = given_or(value->exposure, scene->style.exposure);
  value->cubism = given_or(value->cubism, scene->cubism.strength);
  if (isnan(value->light.x)) value->light = scene->style.light;
  if (value->fog.end == 0) value->fog = scene->fog;
  if (isinf(value->fog.end) != isinf(scene->fog.end))
    return key_enter(reader, ".fog"),
           key_fail(reader, "a key cannot turn fog on or off; do that with the scene's \"fog\"");
  if (isinf(value->fog.end)) value->fog = (Fog){0, 0};
  if (value->cubism > 0 && camera->projection.kind != PROJECTION_PERSPECTIVE)
    return key_fail(reader, "cubism needs perspective; remove \"cubism\" or camera.projection");
  if (key > camera->path.items && key[0].time < key[-1].time + LEAST_STEP_S)
    return key_enter(reader, ".time"),
           key_fail(reader, "%.15g is not later than the key before, at %.15g; times must rise", key[0].time,
                    key[-1].time);
  return aim_key(reader, camera, key);
}

static bool check_retime(KeyReader *reader, const Camera *camera) {
  double first = camera->path.items[0].time, last = camera->path.items[camera->path.count - 1].time;
  for (int i = 0; i < camera->retime.count; i++) {
    const Retiming *pair = &camera->retime.items[i];
    bool rises = i == 0 || pair[0].film_s >= pair[-1].film_s + LEAST_STEP_S;
    if (rises && pair->path_s >= first && pair->path_s <= last) continue;
    key_enter(reader, ".retime[%d]", i);
    if (!rises)
      return key_fail(reader, "film time %g is not later than the one before; times must rise", pair->film_s);
    return key_fail(reader, "path time %g is outside the path, which runs from %g to %g", pair->path_s, first,
                    last);
  }
  return true;
}

static bool same_state(const CameraKey *a, const CameraKey *b) {
  for (int i = 0; i < CHANNEL_COUNT; i++)
    if (fabs(a->value.raw[i] - b->value.raw[i]) > 1e-6) return false;
  return double3_length(turn_between(a->rotation, b->rotation)) < 1e-4;
}

static bool check_loop(KeyReader *reader, const Camera *camera, double fps) {
  const CameraKey *first = camera->path.items, *last = first + camera->path.count - 1;
  key_enter(reader, ".loop");
  if (first == last || !same_state(first, last))
    return key_fail(reader, "the path is not closed; end it with a copy of its first key, at the time when "
                            "the loop starts again");
  const Retiming *pairs = camera->retime.items;
  if (pairs && (pairs[0].path_s != first->time || pairs[camera->retime.count - 1].path_s != last->time))
    return key_fail(reader, "retime must run from path time %g to %g to close the loop", first->time,
                    last->time);
  double length = camera_end(camera) - camera_start(camera), frames = fmax(1, round(length * fps));
  if (fabs(length * fps - frames) > 0.01)
    return key_fail(reader,
                    "%g s is %.2f frames at %g fps, and a loop must be a whole number; end it at %.9g",
                    length, length * fps, fps, camera_start(camera) + frames / fps);
  return true;
}

static bool check_projection(KeyReader *reader, Scene *scene) {
  Camera *camera = &scene->camera;
  const Sheet *sheet = &scene->image.sheet;
  if (camera->projection.kind == PROJECTION_PERSPECTIVE &&
      (camera->scale > 0 || camera->scale_bar || camera->cut))
    return key_fail(reader, "scale, scale_bar and cut need a parallel projection; set camera.projection");
  if (camera->cut && scene->world.extent != EXTENT_BOX)
    return key_enter(reader, ".cut"),
           key_fail(
               reader,
               "only a box of halls has near walls; set world.extent, for example to [[0, 0, 0], [1, 0, 1]]");
  if (camera->scale > 0) {
    double picture_m = (sheet->picture.bottom - sheet->picture.top) / sheet->px_per_mm / 1000;
    camera->height = picture_m * camera->scale * projection_axis_scale(&camera->projection);
  }
  return true;
}

bool finish_camera(KeyReader *reader, Scene *scene) {
  Camera *camera = &scene->camera;
  key_enter(reader, "camera");
  if (!check_projection(reader, scene)) return false;
  size_t length = strlen(reader->place);
  for (int i = 0; i < camera->path.count; i++) {
    key_enter(reader, ".path[%d]", i);
    if (!fill_key(reader, scene, &camera->path.items[i])) return false;
    reader->place[length] = 0;
  }
  if (!check_retime(reader, camera)) return false;
  double frames = fmax(1, round((camera_end(camera) - camera_start(camera)) * scene->fps));
  if (frames > FRAME_LIMIT)
    return key_fail(reader, "the path has %.0f frames, and the limit is %d; shorten it or lower fps", frames,
                    FRAME_LIMIT);
  if (camera->loop && !check_loop(reader, camera, scene->fps)) return false;
  scene->frame_count = (int)frames;
  scene->loop_s = camera->loop ? frames / scene->fps : 0;
  camera_prepare(camera);
  return true;
}
