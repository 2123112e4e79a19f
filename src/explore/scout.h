// Searches the halls for views worth printing.
#pragma once

#include "explore/glimpse.h"

enum { SCOUT_MOST_VIEWS = 99, SCOUT_WIDEST_RADIUS = 3 };

typedef struct {
  Double3 near; // the search covers this point's hall and `radius` halls each way
  int radius;
  int subject; // see sights_gather()
  int count;
} Search;

#define SEARCH_USUAL ((Search){.near = {{10, 10, 10}}, .radius = 1, .subject = NO_SUBJECT, .count = 1})

// Scenes' sources, which the caller deletes.
typedef ARRAY(cJSON *) Finds;

// Gives copies of the scene, each with a still of its own, best first. There are fewer than asked for when no
// more differ. Lens, fog and sun are chosen too, where the scene leaves them open. Asking for more changes
// none of the first twelve.
bool scout_views(const Scene *scene, Search search, Finds *finds, Error *error);

// The source of one scene whose frames are those views, so that they can be drawn from the same halls.
cJSON *scout_reel(const Finds *finds);
