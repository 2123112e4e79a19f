// An outline where it crosses from one pixel's centre to the next, in 16 bits.
//
// A texel of the edge buffer holds four pixels of a row. The low half of each is its crossing to the right,
// and the high half its crossing downward. Lengths are pixels along the way of the crossing.

struct Crossing {
  float at;         // from 0 to 1
  float half_width; // 0 for no line
  float halo;       // from 0 to 1: the paper left bare on the far side
  float far_side;   // 1 when the surface ahead is the further, else -1
};

// The heaviest line, cut at 45 degrees.
const float WIDEST_HALF_PX = max(OUTLINE_PX * 1.15, CELL_BORDER_PX * .72) + LEAST_LINE_PX * .75 + .01;

uint crossing_pack(Crossing crossing) {
  ivec3 fields = ivec3(min(vec3(crossing.at, crossing.half_width / WIDEST_HALF_PX, crossing.halo), 1.) * vec3(31, 127, 7) + .5);
  return uint(fields.x | fields.y << 5 | fields.z << 12) | (crossing.far_side > 0. ? 0x8000u : 0u);
}

Crossing crossing_unpack(uint bits) {
  return Crossing(float(int(bits & 31u)) / 31., float(int(bits >> 5 & 127u)) * (WIDEST_HALF_PX / 127.),
                  float(int(bits >> 12 & 7u)) / 7., (bits & 0x8000u) != 0u ? 1. : -1.);
}
