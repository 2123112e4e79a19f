// The halls that a renderer keeps between frames. Each is made only as far as it is needed.
#pragma once

#include "base/index.h"
#include "render/body.h"
#include "world/crowd.h"
#include "world/light/shadow.h"

// Each stage includes those before it.
typedef enum {
  HALL_UNMADE,
  HALL_PLANNED, // enough to look through, and to darken a neighbour's corners
  HALL_DRESSED, // enough to cast shadows
  HALL_READY,   // enough to draw
} HallStage;

typedef struct {
  Int3 at;
  HallStage stage, wanted;
  long last_use;
  Plan *plan;
  Caster caster;
  Body body;
  Crowd *crowd;
} Hall;

typedef struct {
  const Scene *scene;
  ShadowLattice lattice; // of the halls' casters
  Index index;           // of Hall
  ARRAY(Hall *) queue;
  long clock; // counts calls of halls_forget()
  long planned, dressed;
} Halls;

// Gives the hall at once, but it has reached `stage` only after halls_make().
Hall *halls_want(Halls *halls, Int3 at, HallStage stage);

// Makes what is wanted, in parallel, starting in the order in which it was asked for.
void halls_make(Halls *halls);

// When the sun has moved, every hall goes back to being planned. Gives whether it had.
bool halls_face_sun(Halls *halls, ShadowLattice lattice);

// Drops the halls that have gone unused the longest, once there are many. Call it between tiles.
void halls_forget(Halls *halls);

void halls_destroy(Halls *halls);
