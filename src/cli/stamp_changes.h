// What two pictures' stored settings say about why they differ.
#pragma once

#include "image/compare/pair.h"

// Fills in the pair's `changes` and `other_renderer`, if both of its files were made by render.
void stamp_find_changes(Pair *pair);
