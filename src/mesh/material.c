#include "mesh/material.h"

#include <stddef.h>

const char *const MATERIAL_NAMES[MATERIAL_COUNT + 1] = {"ashlar", "stone", "plaster", "wood",
                                                        "iron",   "soil",  "foliage", "skin",
                                                        "cloth",  "water", "swatch",  NULL};
