// What `inspect` says of halls, features and people. Places are the world's metres.
#pragma once

#include "explore/probe.h"

// A hall's walls, and its features and inhabitants but for those omitted.
cJSON *inventory_hall(const Scene *scene, Int3 at, double time_s);

// What a ray has met, with the feature or person in full.
cJSON *inventory_hit(const Scene *scene, Atlas *atlas, Hit hit, double time_s);
