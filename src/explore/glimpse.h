// What a view holds, judged by rays through the voxels, so that every machine judges alike.
#pragma once

#include "explore/atlas.h"
#include "scene/scene.h"

typedef enum { SIGHT_STAIR, SIGHT_PERSON, SIGHT_ARCH, SIGHT_ORNAMENT, SIGHT_SUBJECT } SightKind;

// A patch of something worth seeing.
typedef struct {
  SightKind kind;
  Double3 at;
  Double3 front; // of a stair's slope, or an arch's wall
  Direction up;
  int across;   // the axis along a stair's steps, which tells its pair of gravities
  double size;  // metres: a person's height, or the side of a square of equal area
  double depth; // metres of its own stone that may lie in front of `at`
} Sight;

typedef ARRAY(Sight) Sights;

enum { NO_SUBJECT = -1, SUBJECT_PERSON = KIND_COUNT };

// Adds those within `reach` of a point. `subject` is a Kind or one of the two above.
void sights_gather(Sights *sights, Atlas *atlas, Double3 centre, double reach, double time_s, int subject);

// Unless it says otherwise, each is a share of the picture.
typedef struct {
  double close;             // filled by what is at the lens
  double screened;          // by trees and railings nearby
  double near, middle, far; // by stone, in three ranges of distance
  double blank;             // lost in the fog
  double largest_plane;
  double facings[3];      // by the axis of the stone's normal
  double sunlit, glaring; // the second is sunlit and near
  double dark;            // floors and ceilings out of the sun, which are inked the most
  double broken;          // of neighbouring rays, those that meet different planes
  double open;            // of the middle of the picture, what lets the eye travel
  double all_stairs;
  double stairs[3]; // those that read well, by Sight.across
  double arches, ornaments, subject;
  double tallest[DIRECTION_COUNT]; // person of each gravity, in picture heights
  double people;                   // their heights, added up
} Glimpse;

// Casts about `rays` rays. With a zero `moment->light` it casts none towards the sun.
Glimpse glimpse_take(Atlas *atlas, const Moment *moment, const Sights *sights, int rays);

// How well it would print: about 15 at best, and negative when it is spoilt.
double glimpse_merit(const Glimpse *glimpse);

// The share that is one wall, bare paper, or things at the lens.
static inline double glimpse_dullness(const Glimpse *glimpse) {
  return fmax(glimpse->largest_plane, fmax(glimpse->blank, glimpse->close));
}

// Refuses a scene that has no halls to look at, or no perspective to look through.
bool scene_can_be_explored(const Scene *scene, Error *error);
