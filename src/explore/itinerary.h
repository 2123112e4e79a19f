// Where a tour goes: its start, its stops, and the wandering that fills the rest of its time.
#pragma once

#include "explore/tour.h"
#include "explore/track.h"

typedef struct {
  Route route;
  ARRAY(Pin) pins;
  ARRAY(const Stop *) stops; // of each pin; NULL where it is no one's
} Itinerary;

// `lens` gives the projection and the fog that views are judged with. Destroy it after a failure too.
bool itinerary_plan(Itinerary *itinerary, const Terrain *terrain, const TourWish *wish, const Moment *lens,
                    Dice dice, Error *error);
void itinerary_destroy(Itinerary *itinerary);
