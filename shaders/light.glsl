// The tone of a point: how much of the paper there should be inked. It depends on the world alone.
#include "screen.glsl"

// See src/render/lighting.h.
layout(binding = UNIT_POOL) uniform usamplerBuffer pool;
layout(binding = UNIT_TABLE) uniform isamplerBuffer table;

const float DEEPEST_TONE = .975; // specks of paper keep a black alive
const float HALL_M = 20., VOXEL_M = .5;

int table_entry(int first, vec3 cell, int side) {
  ivec3 wrapped = ivec3(cell) & side - 1;
  return texelFetch(table, first + (wrapped.z * side + wrapped.y) * side + wrapped.x).r;
}

vec4 unsigned_bytes(uint bits) { return vec4(ivec4(uvec4(bits) >> uvec4(0, 8, 16, 24) & 255u)); }

float bilinear(vec4 corners, vec2 within) {
  vec2 sides = mix(corners.xy, corners.zw, within.y);
  return mix(sides.x, sides.y, within.x);
}

// 1 before an open wall, falling to 0 in a recess.
float openness(vec3 place, vec3 normal) {
  const float STAND_OFF_M = .65, BARE_WALL = .15, RECESS = .56;
  vec3 hall = floor((place - normal * .02) / HALL_M);
  int entry = table_entry(0, hall, HALL_TABLE_SIDE);
  vec3 voxel = (place + normal * STAND_OFF_M - hall * HALL_M) / VOXEL_M + (OCCLUSION_APRON - .5), cell = floor(voxel);
  vec3 within = voxel - cell;
  uvec2 corners = texelFetch(pool, (entry >> 4) + int((cell.z * OCCLUSION_SIDE + cell.y) * OCCLUSION_SIDE + cell.x)).xy;
  float stone = bilinear(mix(unsigned_bytes(corners.x), unsigned_bytes(corners.y), within.z), within.xy) / 255.;
  return entry == 0 ? 1. : 1. - OCCLUSION * saturate((stone - BARE_WALL) / (RECESS - BARE_WALL));
}

vec3 in_cubes(vec4 place) { return vec3(dot(tile.to_cube_x, place), dot(tile.to_cube_y, place), dot(tile.to_cube_z, place)); }

// 1 where nothing shades the point. See src/world/light/shadow.h.
float sunshine(vec3 place, vec3 normal) {
  // Casters are looked for a little off the surface, or light would leak where it meets one.
  const float STAND_OFF = 1.5 / 256.;
  if (SHADOWS == 0.) return 1.;
  vec3 outward = in_cubes(vec4(normal * CUBE_M, 0)), cubes = in_cubes(vec4(place, 1)) + outward * STAND_OFF;
  vec3 cube = floor(cubes), within = min(cubes - cube, .99999);
  int entry = table_entry(HALL_TABLE_SIDE * HALL_TABLE_SIDE * HALL_TABLE_SIDE, cube, CUBE_TABLE_SIDE);
  float side = float(1 << (entry & 15));
  vec2 texel = within.xy * side, cell = floor(texel), between = texel - cell;
  int index = int(cell.y * side + cell.x);
  uvec2 rows = texelFetch(pool, (entry >> 4) + (index >> 1)).xy >> 10 * (index & 1);
  ivec4 samples = ivec4(rows.xxyy >> uvec4(0, 10, 0, 10) & 1023u);

  // Each sample's caster is measured against the surface's own plane there, so that no face shades itself.
  vec3 slope = vec3(outward.xy / side, STAND_OFF) / max(-outward.z, .05);
  vec4 plane = within.z + slope.z + slope.x * (vec4(0, 1, 0, 1) - between.x) + slope.y * (vec4(0, 0, 1, 1) - between.y);
  bvec4 beneath = lessThan(samples >> 1, ivec4(min(plane, 1.) * SHADOW_DEPTHS));
  float from_above = PROPS_ONLY != 0 ? 1. : ease(saturate(1.6 - 1.6 * within.z));
  return entry == 0 ? 1. : 1. - SHADOWS * bilinear(mix(vec4(samples & 1) * from_above, vec4(1), beneath), between);
}

#if LAMP_COUNT > 0
struct Lamp {
  vec4 place; // w is the inverse of its radius
  vec4 beam;  // its direction, or zero; w is the cosine of half its angle
  vec4 strength;
};
layout(std140, binding = 1) uniform Lamps { Lamp lamps[LAMP_COUNT]; };

float lamplight(vec3 place, vec3 normal) {
  float sum = 0.;
  for (int i = 0; i < LAMP_COUNT; i++) {
    vec3 towards = lamps[i].place.xyz - place;
    float distance = length(towards) + 1e-6;
    float cone = saturate((-dot(towards, lamps[i].beam.xyz) / distance - lamps[i].beam.w) * 30.);
    float facing = .35 + .65 * saturate(dot(normal, towards) / distance);
    sum += lamps[i].strength.x * facing * cone * ease(saturate(1.25 - 1.25 * distance * lamps[i].place.w));
  }
  return sum;
}
#else
float lamplight(vec3 place, vec3 normal) { return 0.; }
#endif

// Pools of light and gloom some ten metres across, from -1 to 1, so that no large wall is one flat tone.
float glow(vec3 place) {
  uvec3 at = world_units(place);
  return wave((at.x * 9u + at.y * 5u - at.z * 4u) << 5) + wave((at.z * 11u + at.y * 7u - at.x * 3u) << 5) - 1.;
}

// People, plants and railings are modelled round, and kept pale so that they stand out against dark walls.
float tone_at(vec3 place, vec3 normal, float shade, bool pale) {
  // Out of the sun, each axis has its own tone, so that planes part whichever way is up.
  const vec3 AXIS_LIGHT = vec3(.84, .15, .47), AXIS_SUNLIGHT = vec3(.84, .87, .71);
  float facing = dot(normal, tile.sun.xyz), open = openness(place, normal);
  float ambient = pale ? (.66 + .36 * facing) * (.7 + .3 * open)
                       : (dot(normal * normal, AXIS_LIGHT) + glow(place) * .17) * (.08 + .92 * open);
  float sunlit = (pale ? .72 + .26 * facing : dot(normal * normal, AXIS_SUNLIGHT) + .1 * facing) * (.75 + .25 * open);
  // A cast shadow is darker than a face that is merely turned away, so that it reads as a shape.
  float in_sun = mix(ambient - .42 * ambient * ambient, max(sunlit, ambient), sunshine(place, normal));
  float light = mix(ambient, in_sun, saturate(facing * 4.));
  light = (light + lamplight(place, normal)) * tile.air.z;
  float tone = saturate(.5 + (.5 - light) * CONTRAST + shade);
  return mix(tone, ease(tone), .55) * DEEPEST_TONE;
}
