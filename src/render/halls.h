// The halls that a renderer keeps between frames. Each is made only as far as it is needed.
#pragma once

#include "base/index.h"
#include "render/body.h"
#include "world/crowd.h"
#include "world/light/shadow.h"

// The parts of a hall. Each needs the plan.
enum {
  HALL_PLAN = 1,         // enough to look through, and to darken a neighbour's corners
  HALL_CASTER = 2,       // its shadows
  HALL_BODY = 4,         // for drawing it
  HALL_DISTANT_BODY = 8, // the same without the fine detail, in a third of the memory
};

typedef struct {
  Int3 at;
  unsigned made, wanted; // sets of parts
  long last_use;
  Plan *plan;
  Caster caster;
  Body body, distant_body;
  Crowd *crowd; // comes with either body
} Hall;

typedef struct {
  const Scene *scene;
  ShadowLattice lattice; // of the halls' casters
  Index index;           // of Hall
  ARRAY(Hall *) queue;
  long clock; // counts calls of halls_forget()
  long planned, dressed;
} Halls;

// Gives the hall at once, but it has `parts` only after halls_make().
Hall *halls_want(Halls *halls, Int3 at, unsigned parts);

// Makes what is wanted, in parallel, starting in the order in which it was asked for.
void halls_make(Halls *halls);

// When the sun has moved, every hall loses its caster. Gives whether it had.
bool halls_face_sun(Halls *halls, ShadowLattice lattice);

// Drops the halls that have gone unused the longest, once there are many. Call it between tiles.
void halls_forget(Halls *halls);

void halls_destroy(Halls *halls);
