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

Masonry masonry_at(Ruling ruling, float weather, float clear, float bite) {
  const uint COURSE = 19u, BLOCK = 20u; // powers of two: 0.625 m by 1.25 m
  uint course = hash(ruling.along >> COURSE);
  uint run = ruling.across + (ruling.along >> COURSE << BLOCK - 1u) + (course >> 32u - BLOCK + 2u);
  uint block = hash(course + (run >> BLOCK));
  vec2 size_px = vec2(1 << BLOCK, 1 << COURSE) / vec2(length(ruling.across_slope), length(ruling.along_slope));
  vec2 to_joint = vec2(zigzag(run << 32u - BLOCK), zigzag(ruling.along << 32u - COURSE)) * size_px * .5;

  // Joints go before they crowd, and where the stone is not weathered.
  float room = saturate(min(size_px.x, size_px.y) / (.9 * PX_PER_MM) - 1.);
  float shown = saturate((weather - .5 + (chance(block, 0) - .5) * .22 + (MASONRY - .5) * .6) * 14.) * room;
  float half_width = (OUTLINE_PX * (.2 + .35 * chance(block, 1)) + bite * .7) * shown * clear;
  return Masonry(band(min(to_joint.x, to_joint.y), printable(half_width, 1e3)), (chance(block, 2) - .5) * .2 * shown, block);
}
