// Escher's figure: smooth, faceless and bulb-headed, in a tunic or a gown.
#pragma once

#include "mesh/tube.h"
#include "world/people/skeleton.h"

typedef enum { FINISH_ROUGH, FINISH_PLAIN, FINISH_SMOOTH, FINISH_POLISHED } Finish;

// For a figure this tall on the sheet.
Finish finish_for(float height_mm);
// For a tube that has `plain_sides` in the plain finish.
Facets finish_facets(Finish finish, int plain_sides);

// All in the builder's material.
void skin_build(Builder builder, const Skeleton *skeleton, bool gown, Finish finish);
