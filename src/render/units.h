// The texture unit of each thing that a pass reads. Every texture stays bound to its unit.
#pragma once

typedef enum {
  UNIT_SURFACE,
  UNIT_CURVE,
  UNIT_TINT,
  UNIT_HATCH,
  UNIT_WASH,
  UNIT_ROW_EDGES,
  UNIT_COLUMN_EDGES,
  UNIT_INK,
  UNIT_DEPTH,
  UNIT_POOL,
  UNIT_TABLE,
  UNIT_FACETS
} Unit;
