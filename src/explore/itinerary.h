// Where a tour goes: its start, its stops, and the wandering that fills the rest of its time.
#pragma once

#include "explore/tour.h"
#include "explore/track.h"

// All zeros is empty.
typedef struct {
  Route route;
  ARRAY(Pin) pins;
  ARRAY(const Stop *) stops; // of each pin; NULL where it is no one's
  int fixed;                 // stations, which lead to the last stop
  Places openings;           // where it has begun so far
} Itinerary;

// Plans what is missing. `lens` gives the projection and the fog that views are judged with.
bool itinerary_complete(Itinerary *itinerary, const Terrain *terrain, const TourWish *wish,
                        const Moment *lens, Dice dice, Error *error);
// Keeps the route up to a station. When that comes before the last stop it keeps nothing.
void itinerary_cut(Itinerary *itinerary, int station);
void itinerary_destroy(Itinerary *itinerary);
