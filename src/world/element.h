// What a plan is made of: elements, which the dressing draws, and the claims that they make on voxels.
#pragma once

#include "world/box.h"

typedef enum {
  ELEMENT_BLOCK,
  ELEMENT_ARCHWAY, // cut through blocks along Z; `measure` is its rise
  ELEMENT_NICHE,   // cut into the blocks' face at +Z; `style` is a NicheKind
  ELEMENT_STAIR,   // descends towards +Z; `style` is an Underside, and `measure` an arched one's radius
  ELEMENT_SPIRAL,
  ELEMENT_RAILING,    // along X, at the +Z edge; `style` is a RailingKind
  ELEMENT_STAIR_RAIL, // descends towards +Z, at the -X edge; `style` is a RailingKind
  ELEMENT_CORNICE,    // along X, on the face at -Z
  ELEMENT_COURSE,     // round the top of its box
  ELEMENT_CORBEL,
  ELEMENT_COLUMN,
  ELEMENT_ROOF,
  ELEMENT_ROUND_TOWER,
  ELEMENT_BED,
  ELEMENT_TREE,
  ELEMENT_TABLE,
  ELEMENT_BENCH,
  ELEMENT_STATUE,
  ELEMENT_URN,
  ELEMENT_TYPE_COUNT,
} ElementType;

enum {
  ELEMENT_MIRRORED = 1, // in X
  ELEMENT_OCULUS = 2,   // of an archway
  ELEMENT_NO_SILL = 4,  // of an archway that stands on its block's foot
  ELEMENT_SLIGHT = 8,   // of an archway with only one voxel of stone round it
  ELEMENT_RETURNS = 16, // of a cornice whose last voxel turns a corner
};

// It fills its box, the right way up in its orientation.
typedef struct {
  ElementType type;
  Box box;
  Orientation orientation;
  int feature; // or NO_FEATURE
  int style, measure;
  unsigned flags;
} Element;

typedef enum {
  // A feature's body, which must be vacant.
  CLAIM_BLOCK, // stone with flat faces
  CLAIM_STONE, // stone of another shape
  CLAIM_LIGHT, // what is drawn but is no mass
  CLAIM_RAIL,  // the same, but it may stand on a verge
  // Its clearance, which must be empty and is then kept so.
  CLAIM_CLEAR,
  CLAIM_STEPS, // over a flight
  CLAIM_VERGE, // kept for railings
  // Its supports, which must be flat stone already.
  CLAIM_SUPPORT,
  CLAIM_FACE, // unadorned too, and is then no support to others
  // Not a check: marks its own blocks where they are adorned.
  CLAIM_ADORNED,
  CLAIM_ROLE_COUNT,
} ClaimRole;

static inline bool claim_is_body(ClaimRole role) { return role <= CLAIM_RAIL; }

typedef struct {
  ClaimRole role;
  Box box;
  int feature;
} VoxelClaim;
