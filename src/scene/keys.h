// The sections of the table of keys.
#pragma once

#include "scene/key.h"
#include "scene/scene.h"

extern const Key SCENE_KEY; // the whole file, into a Scene

extern const Key CAMERA_KEYS[]; // into a Camera
extern const Key IMAGE_KEYS[];  // into ImageSettings
extern const Key STYLE_KEYS[];  // into a Style
extern const Key CUBISM_KEYS[]; // into a Cubism
extern const Key LIGHT_KEYS[];  // into a Light
extern const Key HALL_KEYS[];   // into a HandHall
extern const Key PROP_KEYS[];   // into a Prop
extern const Key WORLD_KEYS[];  // into a World

extern const KeyType KEY_HALL; // an object, which a file may give as the name of another file
extern const KeyType KEY_FOG;  // a Fog, from an object or false

bool finish_image(KeyReader *reader, const cJSON *json, void *target);
bool finish_light(KeyReader *reader, const cJSON *json, void *target);
bool finish_hall(KeyReader *reader, const cJSON *json, void *target);
bool finish_halls(KeyReader *reader, const cJSON *json, void *target);
bool finish_prop(KeyReader *reader, const cJSON *json, void *target);
bool finish_props(KeyReader *reader, const cJSON *json, void *target);
// Needs the scene's other sections, so it runs last.
bool finish_camera(KeyReader *reader, Scene *scene);
