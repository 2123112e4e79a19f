// Small things that are carried or laid on a table. Each stands on the builder's origin.
#pragma once

#include "mesh/mesh.h"

typedef enum { WARE_PLATE, WARE_CUP, WARE_BOTTLE, WARE_BOWL, WARE_TRAY, WARE_BASKET, WARE_COUNT } Ware;

#define BASKET_RADIUS_M 0.18F // at the rim
#define BASKET_HEIGHT_M 0.3F
#define TRAY_RADIUS_M 0.19F

void ware_build(Builder builder, Ware ware, int sides);
