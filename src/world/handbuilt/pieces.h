// The pieces of a hand-built hall, in metres from its lowest corner.
#pragma once

#include "base/error.h"
#include "world/masonry/masonry.h"
#include "world/ornaments/ornaments.h"

typedef enum {
  PIECE_BLOCK,
  PIECE_WALL,
  PIECE_ARCH,
  PIECE_PRISM,
  PIECE_FLIGHT,
  PIECE_COLUMN,
  PIECE_RAILING,
  PIECE_BAR,
  PIECE_DOOR,
  PIECE_GARDEN,
  PIECE_TREE,
  PIECE_SHRUB,
  PIECE_GRASS,
  PIECE_POT,
  PIECE_URN,
  PIECE_STATUE,
  PIECE_BENCH,
  PIECE_TABLE,
  PIECE_KIND_COUNT,
} PieceKind;

// Whether it fills voxels as stone, and not only as something in the way.
static inline bool piece_is_masonry(PieceKind kind) { return kind <= PIECE_COLUMN; }

enum { PIECE_MAX_OPENINGS = 32, PIECE_MAX_POINTS = 256 };

typedef enum { CLOSED_NOT, CLOSED_DARK, CLOSED_DOOR, CLOSED_BARRED } Closure;

// A box cut out of a wall, with an arched head.
typedef struct {
  Double3 from, to;
  Direction up, facing;
  double rise; // of the head; NAN for a round one
  double ring; // the voussoirs' length
  Closure closed;
  double tone; // added to all but its voussoirs
} Opening;

// Each kind reads only some of the fields.
typedef struct {
  PieceKind kind;
  const char *name; // may be NULL
  Material material;
  double tone;                   // added to the lit tone
  double tones[DIRECTION_COUNT]; // and these, to the faces that look each way
  int copies;                    // in a row, each `step` from the last
  Double3 step;

  Double3 from, to; // opposite corners
  Double3 at;       // on the ground
  Direction up, facing;
  double turn; // degrees about `up`
  double width, height, depth, scale;
  int seed;

  ARRAY(Opening) openings;
  double rise, ring;

  ARRAY(Double3) path;
  RailingKind railing;

  int steps, waist;
  double tread, riser, landing;
  Underside underside;

  Species species;
} HandPiece;

// Says what is wrong with a piece whose fields are each within their range.
bool piece_check(const HandPiece *piece, Error *error);

// Adds one copy as one of the mesh's pieces.
void piece_build(const HandPiece *piece, int copy, int owner, Builder builder);
