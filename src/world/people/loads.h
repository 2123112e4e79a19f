// What people carry, and how they hold it.
#pragma once

#include "world/people/role.h"
#include "world/people/skin.h"

// Radians that a bearer leans forward.
float load_stoop(Load load);

// Poses the arm, if the load needs it.
bool load_hold(Skeleton *skeleton, Load load, Side side);
void load_build(Builder builder, const Skeleton *skeleton, Load load, Finish finish);

void load_hold_book(Skeleton *skeleton, Side side);
void load_build_book(Builder builder, const Skeleton *skeleton);
