// The first half of the ink pass: finds each break in depth, facing or material between neighbouring pixels,
// where exactly it lies, and how heavy a line it takes. One invocation does four pixels of a row.
#include "crossing.glsl"
#include "lens.glsl"

layout(location = 0) out uvec4 row_crossings;    // to the right
layout(location = 1) out uvec4 column_crossings; // downward

const float DEEP_GAP_M = .7; // behind a full silhouette

struct Point {
  vec3 place, normal;
  float depth;
  uint label, exits;
  Lens lens;
};

Point point_at(ivec2 pixel) {
  const float BEYOND_M = 1e4;
  uvec4 surface = texelFetch(surface_buffer, pixel, 0);
  Lens lens = lens_at(vec2(pixel) + .5, surface.z);
  float depth = surface.x == 0u ? BEYOND_M : uintBitsToFloat(surface.x);
  return Point(lens.origin + lens.ray * depth, signed_bytes(surface.y).xyz, depth, surface.z, surface.w, lens);
}

// What changes between two points.
struct Break {
  vec3 stride;
  vec2 off_plane; // of each from the other's
  bool curved, stepped, creased, parted;
};

Break break_between(Point here, Point next) {
  Break it;
  it.stride = next.place - here.place;
  it.off_plane = vec2(dot(here.normal, it.stride), -dot(next.normal, it.stride));
  it.curved = ((here.label | next.label) & CURVED) != 0u;
  // Measured against the surface's own plane, so that a grazing floor draws no line.
  float tolerance = dot(it.stride, it.stride) * (it.curved ? .3 : .004) + (it.curved ? 1e-3 : 1e-5);
  it.stepped = any(greaterThan(it.off_plane * it.off_plane, vec2(tolerance)));
  it.creased = dot(here.normal, next.normal) < (it.curved ? .45 : .93)  && here.normal != next.normal;
  it.parted = ((here.label ^ next.label) & (CUBISM != 0 ? ~CURVED : PART_AND_MATERIAL)) != 0u;
  return it;
}

uint is_broken(Point here, Point next) {
  Break it = break_between(here, next);
  return uint(it.stepped || it.creased || it.parted);
}

// Lines are heavier near the eye and on the shadow side, and the hand presses unevenly.
float weight_of(vec3 place, vec3 normal, out float waver) {
  float distance = length(place - tile.eye.xyz), clear = clearness(distance);
  uvec3 at = world_units(place);
  float slow = zigzag((at.x * 13u + at.y * 17u + at.z * 11u) << 8), quick = zigzag((at.x * 41u - at.y * 29u + at.z * 53u) << 8);
  float hand = slow + quick;
  waver = (slow - quick) * min(WOBBLE, 1.);
  float nearness = PARALLEL != 0 ? .8 : .56 + 7. / (distance + 8.);
  float weight = nearness * (1. - .12 * dot(normal, tile.sun.xyz)) * (1. + (hand - 1.) * PRESSURE * .5);
  // Fog thins a line, and then breaks it up.
  return weight * (.5 + .5 * clear) * saturate(clear * 24. - hand * 1.5);
}

// Where a break lies between two pixels.
struct Passage {
  float at;         // from 0 to 1
  float squareness; // the cosine between the way across and the line's normal
  bool meeting;     // the surfaces touch, and neither hides the other
};

// The square of the cosine at which the eye meets a surface. It falls evenly to 0 at a round thing's edge.
float frontality(vec3 normal, vec3 ray) { return dot(normal, ray) * dot(normal, ray) / dot(ray, ray); }

Passage passage_between(Point here, Point next, Break it, ivec2 pixel, int axis) {
  // How far the next plane lies behind this one, on each of the two rays. If that changes sign, they meet.
  vec2 slant = min(vec2(dot(here.normal, next.lens.ray), dot(next.normal, here.lens.ray)), -1e-3);
  float behind_here = -it.off_plane.y / slant.y, behind_next = it.off_plane.x / slant.x;
  vec3 contact = pixel_steps(here.lens, here.depth)[0] * (it.curved ? 5. : 30.);
  if (it.creased && behind_here * behind_next <= 0. && dot(it.stride, it.stride) < dot(contact, contact)) {
    vec2 across = (here.normal * slant.y - next.normal * slant.x) * here.lens.divergence;
    return Passage(saturate(behind_here / (behind_here - behind_next + 1e-12)),
                   abs(axis == 0 ? across.x : across.y) * inversesqrt(dot(across, across) + 1e-30), true);
  }
  // Otherwise the nearer face owns the edge, and knows where it ends.
  bool ours = here.depth < next.depth;
  uint exit = ours ? here.exits >> 16 * axis : next.exits >> 16 * axis + 8;
  float found = exit_distance(exit);
  float squareness = found > 1.1 ? .8 : exit_squareness(exit);
  found = found > 1.1 ? .5 : min(found, 1.);
  // Where a round thing turns away, its facets are too thin to tell, but its normals can.
  vec3 normal = ours ? here.normal : next.normal;
  uint exits = ours ? here.exits : next.exits;
  float facet_width = exit_distance(exits >> 16 * axis) + exit_distance(exits >> 16 * axis + 8);
  if (((ours ? here.label : next.label) & CURVED) != 0u && facet_width < 2.) {
    vec2 across = normal * here.lens.divergence;
    squareness = max(abs(axis == 0 ? across.x : across.y) * inversesqrt(dot(across, across) + 1e-30), .5);
    uvec4 inner = texelFetch(surface_buffer, pixel + ivec2(1 - axis, axis) * (ours ? -1 : 2), 0);
    float last = frontality(normal, here.lens.ray), fall = frontality(signed_bytes(inner.y).xyz, here.lens.ray) - last;
    found = (inner.z & CURVED) != 0u && fall > 0. ? clamp(last / fall * .8, found, 1.) : found;
  }
  return Passage(ours ? found : 1. - found, squareness, false);
}

uint crossing_at(ivec2 pixel, int axis) {
  Point here = point_at(pixel), next = point_at(pixel + ivec2(1 - axis, axis));
  const float PART_WEIGHT = .5, CREASE_WEIGHT = .66, SILHOUETTE_WEIGHT = 1.12;
  Break it = break_between(here, next);
  Passage passage = passage_between(here, next, it, pixel, axis);
  bool shaped = it.stepped || it.creased;
  float gap = shaped && !passage.meeting ? saturate(length(it.stride) / DEEP_GAP_M) : 0.;
  // Along a crease, which face is the nearer changes from pixel to pixel. The darker owns that edge.
  bool ours = it.creased && gap < .1 ? dot(next.normal - here.normal, tile.sun.xyz) > 0. : here.depth < next.depth;
  float waver, weight = weight_of(ours ? here.place : next.place, ours ? here.normal : next.normal, waver);
  // Far off, the hand's waves would be too short on the paper to be a hand's.
  waver *= saturate(.1 / (length(pixel_steps(here.lens, min(here.depth, next.depth))[0]) * PX_PER_MM) - .2);
  float width = OUTLINE_PX * weight * (shaped ? mix(CREASE_WEIGHT, SILHOUETTE_WEIGHT, gap) : PART_WEIGHT);
  uint material = material_of(here.label), other = material_of(next.label);
  bool jointless = MASONRY == 0. && max(material, other) <= PLASTER;
  if (!shaped && (jointless || max(material, other) == SHADOW) || !it.parted && material == SWATCH) width = 0.;
#if CUBISM
  // Between cells, only a gap in depth is a silhouette. The rest is the cells' border.
  if ((here.label ^ next.label) >> FACET_SHIFT != 0u && abs(here.depth - next.depth) < DEEP_GAP_M) {
    width = CELL_BORDER_PX * min(tile.eye.w, 1.) * min(weight, 1.);
    gap = 0.;
  }
#endif
  if (LEAST_LINE_PX > 0. && width > 0.) width = max(width, LEAST_LINE_PX);
  // A line that is crossed at a glancing angle is left to the other axis.
  float stretch = saturate(passage.squareness * 4. - 1.6) / max(passage.squareness, .7);
  // Most of a silhouette lies outside it, so that a thin rail keeps a white core.
  float outside = width * stretch * (.5 + .2 * saturate(gap * 3.) + .3 * waver), inside = width * stretch - outside;
  float halo = saturate(gap * 2. - 1.) * saturate(weight * stretch * .8);
  return crossing_pack(passage.at, ours ? inside : outside, ours ? outside : inside, ours ? 0. : halo, ours ? halo : 0.);
}

void main() {
  ivec2 first = ivec2(gl_FragCoord.xy) * ivec2(4, 1);
  uint breaks = 0u; // a bit for each crossing: four to the right, then four downward
  Point here = point_at(first);
  for (int i = 0; i < 4; i++) {
    Point right = point_at(first + ivec2(i + 1, 0));
    breaks |= is_broken(here, right) << i | is_broken(here, point_at(first + ivec2(i, 1))) << i + 4;
    here = right;
  }

  // Most pixels have no break, and a loop is the one way to spare llvmpipe the work on them.
  uvec4 rows = uvec4(0), columns = uvec4(0);
  for (; breaks != 0u; breaks &= breaks - 1u) {
    int which = (floatBitsToInt(float(int(breaks & -breaks))) >> 23) - 127, axis = which >> 2;
    uint crossing = crossing_at(first + ivec2(which & 3, 0), axis);
    rows |= uvec4(equal(ivec4(which), ivec4(0, 1, 2, 3))) * crossing;
    columns |= uvec4(equal(ivec4(which), ivec4(4, 5, 6, 7))) * crossing;
  }
  row_crossings = rows;
  column_crossings = columns;
}
