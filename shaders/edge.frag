// The first half of the ink pass: finds each break in depth, facing or material between neighbouring pixels,
// where exactly it lies, and how heavy a line it takes. One invocation does four pixels of a row.
#include "crossing.glsl"
#include "lens.glsl"

layout(location = 0) out uvec4 crossings;

struct Point {
  vec3 place, normal, ray;
  mat2x3 divergence;
  float depth;
  uint label, exits;
  float weight; // of a line that it owns
};

// Lines are heavier near the eye and on the shadow side, and the hand presses unevenly.
float weight_of(vec3 place, vec3 normal) {
  float distance = length(place - tile.eye.xyz), clear = clearness(distance);
  uvec3 units = world_units(place);
  float hand = zigzag((units.x * 13u + units.y * 17u + units.z * 11u) << 8) + zigzag((units.x * 41u - units.y * 29u + units.z * 53u) << 8);
  float nearness = PARALLEL != 0 ? 1. : .72 + 3.2 / (distance + 6.);
  float weight = nearness * (1. - .12 * dot(normal, tile.sun.xyz)) * (1. + (hand - 1.) * PRESSURE * .5);
  // Fog thins a line, and then breaks it up.
  return weight * (.5 + .5 * clear) * saturate(clear * 24. - hand * 1.5);
}

Point point_at(ivec2 pixel) {
  const float BEYOND_M = 1e4;
  uvec4 surface = texelFetch(surface_buffer, pixel, 0);
  Lens lens = lens_at(vec2(pixel) + .5, surface.z);
  float depth = surface.x == 0u ? BEYOND_M : uintBitsToFloat(surface.x);
  vec3 place = lens.origin + lens.ray * depth, normal = signed_bytes(surface.y).xyz;
  return Point(place, normal, lens.ray, lens.divergence, depth, surface.z, surface.w, surface.x == 0u ? 0. : weight_of(place, normal));
}

uint crossing_between(Point here, Point next, int axis) {
  const float PART_WEIGHT = .5, CREASE_WEIGHT = .66, SILHOUETTE_WEIGHT = 1.12, DEEP_GAP_M = .7;
  vec3 stride = next.place - here.place;
  vec2 off_plane = vec2(dot(here.normal, stride), -dot(next.normal, stride));
  bool curved = ((here.label | next.label) & CURVED) != 0u;
  float furthest_off = max(abs(off_plane.x), abs(off_plane.y));
  bool stepped = furthest_off * furthest_off > dot(stride, stride) * (curved ? .3 : .004) + (curved ? 1e-3 : 1e-5);
  bool creased = dot(here.normal, next.normal) < (curved ? .45 : .93);
  bool parted = ((here.label ^ next.label) & PART_AND_MATERIAL) != 0u;

  // How far the next plane lies behind this one, on each of the two rays. If that changes sign, they meet.
  vec2 slant = min(vec2(dot(here.normal, next.ray), dot(next.normal, here.ray)), -1e-3);
  float behind_here = -off_plane.y / slant.y, behind_next = off_plane.x / slant.x;
  float contact = length(here.divergence[0]) * (PARALLEL != 0 ? 1. : here.depth) * (curved ? 4. : 30.);
  bool meeting = creased && behind_here * behind_next <= 0. && dot(stride, stride) < contact * contact;

  // The nearer face owns the edge, and knows where it ends.
  bool ours = here.depth < next.depth;
  uint exit = ours ? here.exits >> 16 * axis : next.exits >> 16 * axis + 8;
  float found = exit_distance(exit);
  float at = found == 1. ? .5 : ours ? found : 1. - found, squareness = found == 1. ? .8 : exit_squareness(exit);
  if (meeting) {
    vec2 across = (here.normal * slant.y - next.normal * slant.x) * here.divergence;
    at = behind_here / (behind_here - behind_next + 1e-12);
    squareness = abs(across[axis]) * inversesqrt(dot(across, across) + 1e-30);
  }

  float gap = (stepped || creased) && !meeting ? saturate(length(stride) / DEEP_GAP_M) : 0.;
  float kind = creased || stepped ? mix(CREASE_WEIGHT, SILHOUETTE_WEIGHT, gap) : parted ? PART_WEIGHT : 0.;
  if (!parted && material_of(here.label) == SWATCH) kind = gap = 0.;
  float weight = ours ? here.weight : next.weight, half_width = OUTLINE_PX * .5 * kind * weight;
  #if CUBISM
  // Between cells, only a gap in depth is a silhouette. The rest is the cells' border.
  if ((here.label ^ next.label) >> FACET_SHIFT != 0u && abs(here.depth - next.depth) < DEEP_GAP_M) {
    half_width = CELL_BORDER_PX * .5 * min(tile.eye.w, 1.) * min(weight, 1.);
    gap = 0.;
  }
#endif
  if (LEAST_LINE_PX > 0. && half_width > 0.) half_width = max(half_width, LEAST_LINE_PX / 2.);
  // A line that is crossed at a glancing angle is left to the other axis.
  float stretch = saturate(squareness * 4. - 1.6) / max(squareness, .7);
  return crossing_pack(Crossing(saturate(at), half_width * stretch, gap * min(weight, 1.) * stretch * .75, ours ? 1. : -1.));
}

void main() {
  ivec2 first = ivec2(gl_FragCoord.xy) * ivec2(4, 1);
  Point here = point_at(first);
  for (int i = 0; i < 4; i++) {
    Point right = point_at(first + ivec2(i + 1, 0)), below = point_at(first + ivec2(i, 1));
    crossings = uvec4(crossings.yzw, crossing_between(here, right, 0) | crossing_between(here, below, 1) << 16);
    here = right;
  }
}
