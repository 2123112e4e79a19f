// Whole-number hashing and waves, which give the same on every driver and cost llvmpipe little.

#define saturate(value) clamp(value, 0., 1.)

const float UNITS_PER_M = 16777216. / 20.; // see lines.glsl

// Half the width of the filter that lines are drawn through, in pixels. A narrower one makes them ropy.
const float SOFTNESS = .58;

uint hash(uint bits) {
  bits = (bits ^ bits >> 16) * 0x9e3779b1u;
  bits = (bits ^ bits >> 15) * 0x85ebca6bu;
  return bits ^ bits >> 13;
}

// One of the four bytes of a hash, from 0 to 1.
float chance(uint bits, int which) { return float(int(bits >> 8 * which & 255u)) / 255.; }

// A phase is a fraction of 2^32. The saw runs from -1 to 1, and the others from 0 to 1 and back.
float saw(uint phase) { return float(int(phase)) / 2147483648.; }
float zigzag(uint phase) { return abs(saw(phase)); }
float ease(float t) { return t * t * (3. - 2. * t); }
float wave(uint phase) { return ease(zigzag(phase)); }

// From 0 to 1, changing over a distance of 1.
float value_noise(vec2 place) {
  vec2 cell = floor(place), within = place - cell;
  // Half of hash() will do here, and its first round is shared among the corners.
  const uint PER_X = 0x9e3779b1u, PER_Y = 0x7feb352du;
  uvec4 bits = uint(int(cell.x)) * PER_X + uint(int(cell.y)) * PER_Y + uvec4(0u, PER_X, PER_Y, PER_X + PER_Y);
  vec4 corners = vec4(ivec4((bits ^ bits >> 15) * 0x85ebca6bu));
  vec2 sides = mix(corners.xy, corners.zw, within.y);
  return mix(sides.x, sides.y, within.x) / 4294967296. + .5;
}
