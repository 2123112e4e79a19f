#include "scene/reframe.h"

#include "base/json.h"
#include "scene/source.h"

enum { PLACES = 4, ROTATION_PLACES = 7 };

// As the key was written, before any projection aligned it.
static Pose written_pose(const CameraKey *key) {
  return pose_from_rotation(key->position, key->written_rotation);
}

static Pose changed_pose(Pose pose, Double3 vertical, Reframing change) {
  Double3 turn = double3_scale(change.turn, RADIANS_PER_DEGREE);
  pose.eye =
      double3_along(double3_along(double3_along(pose.eye, pose.right, change.move.x), pose.up, change.move.y),
                    pose.forward, change.move.z);
  pose = pose_turned(pose, vertical, -turn.x);
  pose = pose_turned(pose, pose.right, turn.y);
  return pose_turned(pose, pose.forward, turn.z);
}

static void put_rotation(cJSON *json, Pose pose) {
  versors rotation = pose_rotation(pose);
  cJSON *parts = json_put(json, "rotation", cJSON_CreateArray());
  for (int i = 0; i < 4; i++) cJSON_AddItemToArray(parts, json_rounded(rotation.raw[i], ROTATION_PLACES));
}

static void reframe_key(cJSON *json, const CameraKey *key, Reframing change) {
  Pose before = written_pose(key);
  bool aimed = json_get(json, "look_at");
  Pose pose = changed_pose(before, aimed ? key->up : direction_vector(direction_nearest(before.up)), change);
  json_put(json, "position", json_double3(pose.eye, PLACES));
  if (!aimed) {
    put_rotation(json, pose);
    return;
  }
  double distance = fmax(double3_distance(key->look_at, key->position), 1);
  json_put(json, "look_at", json_double3(double3_along(pose.eye, pose.forward, distance), PLACES));
  if (pose_angle(pose, pose_facing(pose.eye, pose.forward, key->up)) > 1e-5)
    json_put(json, "up", json_double3(pose.up, PLACES));
}

cJSON *reframe(const Scene *scene, Reframing change) {
  cJSON *source = cJSON_Duplicate(scene->source, true);
  if (double3_length(change.move) + double3_length(change.turn) == 0) return source;
  const CameraKey *key = scene->camera.path.items;
  json_each (json, json_get(json_get(source, "camera"), "path")) reframe_key(json, key++, change);
  return source;
}

static cJSON *key_for(const Scene *scene, const Moment *moment) {
  const Camera *camera = &scene->camera;
  cJSON *key = cJSON_CreateObject();
  cJSON_AddNumberToObject(key, "time", moment->time_s);
  json_put(key, "position", json_double3(moment->view.eye, ROTATION_PLACES));
  put_rotation(key, pose_of(&moment->view));
  Channels now;
  camera_at(camera, moment->time_s, &now);
  if (now.zoom != (moment->view.parallel ? camera->height : camera->fov))
    cJSON_AddNumberToObject(key, moment->view.parallel ? "height" : "fov", now.zoom);
  if (now.exposure != scene->style.exposure) cJSON_AddNumberToObject(key, "exposure", now.exposure);
  if (now.cubism != scene->cubism.strength) cJSON_AddNumberToObject(key, "cubism", moment->cubism);
  if (double3_distance(now.light, scene->style.light) > 0)
    json_put(key, "light", json_double3(moment->light, ROTATION_PLACES));
  if (moment->fog.start != scene->fog.start || moment->fog.end != scene->fog.end) {
    cJSON_AddNumberToObject(json_section(key, "fog"), "start", moment->fog.start);
    cJSON_AddNumberToObject(json_section(key, "fog"), "end", moment->fog.end);
  }
  return key;
}

cJSON *reframe_as_still(const Scene *scene, int frame) {
  cJSON *source = cJSON_Duplicate(scene->source, true), *path = cJSON_CreateArray();
  Moment moment = scene_moment(scene, frame);
  cJSON_AddItemToArray(path, key_for(scene, &moment));
  source_put_path(source, path);
  return source;
}
