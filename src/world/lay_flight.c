#include "world/lay.h"

enum { STAIR_HEADROOM = HEADROOM + 1 }; // a climber's head is over the step ahead

void lay_treads(Site site, int first, int last) {
  for (int k = first; k < last && !site_failed(site); k++)
    site_claim(site, CLAIM_STEPS, box_of(0, -k, k, FLIGHT_WIDTH, STAIR_HEADROOM, 1));
  // The other people's heads reach out over the ground at its foot.
  Box beyond = box_of(0, -last, last, FLIGHT_WIDTH, STAIR_HEADROOM, HEADROOM);
  site_claim(site, CLAIM_VERGE, beyond);
  site_claim(site, CLAIM_STEPS, box_grown(box_grown(beyond, MINUS_X, -1), PLUS_X, -1));
  if (site_failed(site)) return;
  int foot = last * STEPS_PER_VOXEL;
  array_push(&site.yard->plan->flights,
             (Flight){.foot = site_steps(site, FLIGHT_WIDTH * STEPS_PER_VOXEL / 2, -foot, foot),
                      .up = site_direction(site, PLUS_Y),
                      .ahead = site_direction(site, MINUS_Z),
                      .steps = (last - first) * STEPS_PER_VOXEL,
                      .width = FLIGHT_WIDTH * STEPS_PER_VOXEL,
                      .feature = site.yard->feature});
}

static void lay_stair_rail(Site site, bool right, int first, int last, RailingKind kind) {
  int x = right ? FLIGHT_WIDTH - 1 : 0, length = last - first, walled = 0;
  for (int k = first; k < last; k++)
    walled += !site_none(site, SET_STONE, box_of(right ? x + 1 : -1, -k, k, 1, 1, 1));
  if (3 * walled > 2 * length) return;
  Mark mark = yard_mark(site.yard);
  for (int k = first; k < last; k++) site_claim(site, CLAIM_RAIL, box_of(x, -k, k, 1, 2, 1));
  site_element(site, (Element){.type = ELEMENT_STAIR_RAIL,
                               .box = box_of(x, -last, first, 1, length, length),
                               .style = (int)kind,
                               .flags = right ? ELEMENT_MIRRORED : 0});
  yard_keep(site.yard, mark);
}

void lay_stair_rails(Site site, int first, int last, RailingKind kind, bool shared) {
  if (site_failed(site)) return;
  bool right = site_chance(site, 50);
  lay_stair_rail(site, right, first, last, kind);
  if (!shared) {
    lay_stair_rail(site, !right, first, last, kind);
    return;
  }
  // The other people's head is this one's foot, and their right its left.
  Site theirs = site_facing(site_at(site, FLIGHT_WIDTH, -last, last), PLUS_Z, PLUS_Y);
  lay_stair_rail(theirs, right, 0, last - first, kind);
}

static void lay_underside(Site site, int drop, RailingKind railing) {
  enum { SHORTEST = 4 };
  Site under = site_facing(site_at(site, 0, -drop, drop - 1), MINUS_Y, MINUS_Z);
  for (int last = drop - 1; last >= drop - 1 - HEADROOM && last - STAIR_HEADROOM >= SHORTEST;
       last -= HEADROOM) {
    Mark mark = yard_mark(site.yard);
    lay_treads(under, STAIR_HEADROOM, last);
    if (!yard_keep(site.yard, mark)) continue;
    if (site_chance(site, 60)) lay_stair_rail(under, site_chance(site, 50), 3, last, railing);
    return;
  }
}

void lay_slender_flight(Site site, int drop, RailingKind railing) {
  for (int k = 0; k < drop && !site_failed(site); k++) {
    int thickness = int_min(2, drop - k);
    site_claim(site, CLAIM_STONE, box_of(0, -k - thickness, k, FLIGHT_WIDTH, thickness, 1));
  }
  site_element(site, (Element){.type = ELEMENT_STAIR,
                               .box = box_of(0, -drop, 0, FLIGHT_WIDTH, drop, drop),
                               .style = UNDERSIDE_STEPPED});
  lay_treads(site, 0, drop);
  lay_stair_rails(site, 0, drop, railing, site_chance(site, 35));
  if (!site_failed(site)) lay_underside(site, drop, railing);
}

void lay_wedge(Site site, int drop, int landing, int radius) {
  for (int k = -landing; k < drop && !site_failed(site); k++) {
    int open = k + landing < radius ? arch_opening(2 * radius, radius, radius + k + landing) : 0;
    site_claim(site, CLAIM_STONE, box_of(0, open - drop, k, FLIGHT_WIDTH, drop - int_max(k, 0) - open, 1));
  }
  site_element(site, (Element){.type = ELEMENT_STAIR,
                               .box = box_of(0, -drop, -landing, FLIGHT_WIDTH, drop, drop + landing),
                               .style = radius ? UNDERSIDE_ARCHED : UNDERSIDE_SOLID,
                               .measure = radius});
}
