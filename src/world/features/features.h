// The features. Each chooses a site by chance, sizes itself to what it finds there, and makes its claims.
#pragma once

#include "world/lay.h"

// masses.c
void feature_terrace(Yard *yard);
void feature_vault(Yard *yard);
void feature_cloister(Yard *yard);
void feature_tower(Yard *yard);

// spans.c
void feature_bridge(Yard *yard);
void feature_gallery(Yard *yard);
void feature_balcony(Yard *yard);

// stairs.c
void feature_corner_stair(Yard *yard);
void feature_flying_stair(Yard *yard);
void feature_arch_stair(Yard *yard);
void feature_landing_stair(Yard *yard);
void feature_spiral_stair(Yard *yard);

// fittings.c
void feature_column(Yard *yard);
void feature_garden(Yard *yard);
void feature_door(Yard *yard);
void feature_window(Yard *yard);
void feature_table(Yard *yard);
void feature_bench(Yard *yard);
void feature_statue(Yard *yard);
void feature_urn(Yard *yard);

// Railings that suit a mass of masonry, and ones that suit a slab.
static inline RailingKind heavy_railing(Site site) {
  return (RailingKind)site_roll(site, 0, RAILING_COUNT - 1);
}
static inline RailingKind light_railing(Site site) {
  return site_chance(site, 65) ? RAILING_BALUSTERS : RAILING_POSTS;
}
