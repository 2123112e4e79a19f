#include "world/people/role.h"

const char *const ACTIVITY_NAMES[ACTIVITY_COUNT + 1] = {"stand", "walk", "climb", "descend", "stroll",
                                                        "sit",   "read", "lean",  "dine"};
const char *const LOAD_NAMES[LOAD_COUNT + 1] = {"none", "sack", "basket", "tray"};
