// The mason's builders, for generated and hand-built halls alike. Lengths are metres and +Y is up. Plain work
// takes the builder's material and part; each builder adds to the caller's piece.
#pragma once

#include "mesh/shapes.h"

// No moulding stands further out from its face.
#define MASONRY_PROUD_M 0.1F

// Faces in one plane overlap by this much, so that no pinhole opens along their seam.
#define MASONRY_LAP_M 0.002F

typedef struct {
  vec3s low, high;
} Cuboid;

// A block whose faces have a hole wherever a cut reaches them; line each cut with an opening or a niche.
// `hidden` is a set of 1 << Direction: the sides on which the block runs on into its like.
void masonry_block(Builder builder, Cuboid block, const Cuboid *cuts, int cut_count, unsigned hidden);

// A way through a block, along Z. The origin is at the middle of its sill.
typedef struct {
  float width, height; // to the crown
  float rise;          // of its head: half the width for a round one, less for an ellipse, 0 for a lintel
  float ring;          // the voussoirs' length, or 0 for none
  float back, front;   // the faces' Z
  bool oculus;         // its foot is curved like its head
  bool halved;         // it runs on into its like, past the face that it lacks
  bool no_sill, no_back, no_front, no_imposts;
} Archway;

Cuboid archway_cut(Archway archway);
void masonry_archway(Builder builder, Archway archway);

// An archway's soffit and voussoirs alone, with the origin at the middle of its springing line. A half arch
// is the part at positive X.
void masonry_arch(Builder builder, Archway archway, bool half);

typedef enum {
  NICHE_DARK,   // a doorway into the dark
  NICHE_DOOR,   // closed with planks
  NICHE_BARRED, // a window
} NicheKind;

// For the back of an opening that leads into the dark.
Builder masonry_dark(Builder builder);

// An archway that is closed at its back.
void masonry_niche(Builder builder, Archway archway, NicheKind kind);

typedef enum {
  UNDERSIDE_SOLID,
  UNDERSIDE_STEPPED,
  UNDERSIDE_SLOPED,
  UNDERSIDE_ARCHED, // half an arch, which leans on what stands at the stair's head
} Underside;

// A flight that rises towards +X, from Z = 0 to its width. The origin is at the foot of the first riser.
typedef struct {
  int steps;
  float tread, riser, width;
  Underside underside;
  int waist;     // of a stepped or sloped one: the risers between its two slopes
  float landing; // of a solid or arched one: how far it runs on, level with the last tread
  float radius;  // of an arched one
} Stair;

void masonry_stair(Builder builder, Stair stair);

// Steps that wind down anticlockwise round a newel, from a square landing whose top lies at X < 0, Z < 0, Y =
// 0.
void masonry_spiral(Builder builder, float radius, int steps, float riser);
enum { SPIRAL_STEPS_A_TURN = 16 };

typedef enum {
  RAILING_BALUSTERS, // slender uprights under a handrail
  RAILING_POSTS,     // stout posts with ball heads, and two bars between them
  RAILING_STONE,     // a balustrade
  RAILING_PARAPET,   // a low wall with a coping
  RAILING_COUNT,
} RailingKind;

// Stands on the line from one point to another, level or sloping, with a newel at each end.
void masonry_railing(Builder builder, RailingKind kind, vec3s from, vec3s to, float height);

// Runs along X under the top edge, Y = 0, of a face at Z = 0, with a row of dentils.
void masonry_cornice(Builder builder, float from_x, float to_x);
#define CORNICE_REACH_M 0.3F

// A flat band round a cuboid.
void masonry_course(Builder builder, Cuboid course);

// Fills a cuboid from the origin to `size`, bearing on the face at Z = 0 and carrying what lies on top.
void masonry_corbel(Builder builder, vec3s size);

// These stand on the origin, within a square of the given width.
void masonry_column(Builder builder, float width, float height);
void masonry_roof(Builder builder, float width, float height);
void masonry_round_tower(Builder builder, float width, float height);

// A round tower has a shaft, then a crown that overhangs it, corbels included, and then a roof.
#define ROUND_TOWER_OVERHANG_M 0.5F
#define ROUND_TOWER_CROWN_M 3.5F
#define ROUND_TOWER_ROOF_M 3.0F

// A kerbed bed of earth on the ground, from the origin to (width, depth) in X and Z.
void masonry_bed(Builder builder, float width, float depth);
#define BED_SOIL_M 0.12F
