// The stages of planning a hall that are not the placing of features.
#pragma once

#include "world/site.h"

// The hall's halves of its walls, and its share of the lattice's edges and corners.
void shell_lay(Yard *yard, const World *world);

// Railings and cornices, wherever a deck's edge is still open.
void trim_lay(Yard *yard);

// Places to stand, walk and lean.
void spots_find(Yard *yard);
