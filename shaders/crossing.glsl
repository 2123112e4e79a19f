// An outline where it passes between two neighbouring pixels.
//
// There is an edge buffer for each axis, and a texel holds four pixels of a row. The low half of a pixel's word
// is the mark that the line leaves on it and on those before it; the high half is the mark on the next pixel and
// those after. A mark is 9 bits of reach, 4 of depth and 3 of halo, so the furthest reach is the largest number.
#include "noise.glsl"

// Reach is counted from -OUTLINE_REACH to OUTLINE_REACH pixels. A mark of 0 is no line.
const float REACH_STEPS = OUTLINE_REACH < 64 ? float(255 / OUTLINE_REACH) : 255. / OUTLINE_REACH; // in a pixel

// What to take from a mark that is seen from so many pixels further away.
ivec4 mark_lessening(ivec4 pixels) { return ivec4(vec4(pixels) * REACH_STEPS + .5) << 7; }

struct Mark {
  float reach; // pixels by which the line's edge passes the pixel's centre
  float depth; // from 0 to 1: the most ink that so thin a line can leave
  float halo;  // from 0 to 1: how much paper is left bare beyond it
};

uint mark_pack(Mark mark) {
  int reach = clamp(int((mark.reach + OUTLINE_REACH) * REACH_STEPS + .5), 0, 511), depth = int(saturate(mark.depth) * 15. + .5);
  return depth == 0 ? 0u : uint(reach << 7 | depth << 3 | int(mark.halo * 7. + .5));
}

Mark mark_unpack(int bits) {
  return Mark(float(bits >> 7) / REACH_STEPS - OUTLINE_REACH, float(bits >> 3 & 15) / 15., float(bits & 7) / 7.);
}

// `at` runs from 0 at the first pixel's centre to 1 at the next's, and the line covers `before` and `after` it.
uint crossing_pack(float at, float before, float after, float halo_before, float halo_after) {
  float start = at - before, end = at + after, width = before + after;
  return mark_pack(Mark(-start, min(width, end + SOFTNESS) / (2. * SOFTNESS), halo_before)) |
         mark_pack(Mark(end - 1., min(width, 1. - start + SOFTNESS) / (2. * SOFTNESS), halo_after)) << 16;
}
