// The courses of dressed stone, indicated in patches.
#include "lines.glsl"

struct Masonry {
  float ink;   // of a joint
  float shade; // each block's own, to be added to the tone
  uint block;  // a hash of it
};

// From 0 to 1 over a few metres, with no pattern that the eye can find.
float weathering(Ruling ruling, uint salt) {
  uint u = ruling.across + salt, v = ruling.along - salt;
  return (zigzag((u * 3u + v * 2u) << 8) + zigzag((u * 2u - v * 5u + 0x345678u) << 8) + zigzag((u * 11u + v * 19u) << 7)) / 3.;
}

Masonry masonry_at(Ruling ruling, float weather, float clear, Hand hand) {
  const uint COURSE = 19u, BLOCK = 20u; // powers of two: 0.625 m by 1.25 m
  vec2 rates = vec2(length(ruling.across_slope), length(ruling.along_slope));
  // No bed or joint is quite straight.
  float uneven = (zigzag(ruling.across * 5u + ruling.along * 3u << 11) + zigzag(ruling.across * 7u - ruling.along * 11u << 11) - 1.) * 5e3;
  uvec2 at = uvec2(ruling.across, ruling.along) + uvec2(ivec2(hand.drift * rates + uneven * min(WOBBLE, 1.)));
  uint course = hash(at.y >> COURSE);
  uint run = at.x + (at.y >> COURSE << BLOCK - 1u) + (course >> 32u - BLOCK + 2u);
  uint block = hash(course + (run >> BLOCK));
  vec2 size_px = vec2(1 << BLOCK, 1 << COURSE) / rates;
  vec2 within = vec2(saw(run << 32u - BLOCK), saw(at.y << 32u - COURSE)); // 0 at a joint, with the sign of its side
  vec2 to_joint = abs(within) * size_px * .5;

  // Joints go before they crowd, and where the stone is not weathered.
  float room = saturate(min(size_px.x, size_px.y) / (.9 * PX_PER_MM) - 1.);
  float shown = saturate((weather - .5 + (chance(block, 0) - .5) * .22 + (MASONRY - .5) * .6) * 14.) * room;
  float half_width = (OUTLINE_PX * (.22 + .4 * chance(block, 1)) * (1. + uneven * 1e-4) + hand.bite * .7) * shown * clear;
  // A block's worn arrises catch the light on two sides, and are shaded on the others.
  vec2 arris = saturate(1. - abs(within) * vec2(7, 3.5));
  float rounding = dot(arris * arris, mix(vec2(-.5), vec2(1), greaterThan(within, vec2(0)))) * (.08 + .3 * chance(block, 3));
  return Masonry(band(min(to_joint.x, to_joint.y), printable(half_width, 1e3)), ((chance(block, 2) - .5) * .2 + rounding) * shown, block);
}
