// What the passes after the first share: the tile, its fog, and the surface buffer.
#include "noise.glsl"
#include "surface.glsl"
#include "tile.glsl"

flat in Tile tile;

layout(binding = UNIT_SURFACE) uniform usampler2D surface_buffer;

// 1 in clear air, and 0 where the fog has taken everything.
float clearness(float distance) {
  float depth = saturate((distance - tile.air.x) * tile.air.y);
  return 1. - depth * (.7 + .3 * depth * depth * depth);
}

// A place in the fixed point of lines.glsl, which is the same from whichever hall it is seen.
uvec3 world_units(vec3 place) { return uvec3(ivec3(place * UNITS_PER_M)) + tile.hall.xyz; }

vec2 sheet_mm(vec2 pixel) { return (pixel + tile.on_sheet.xy) / PX_PER_MM; }

// The roughness that acid leaves on the edge of a line, in pixels. A coarse picture cannot show it.
float bite(vec2 pixel) {
  const float GRAINS_PER_MM = 7., DEEPEST_MM = .045;
  if (PX_PER_MM < 15. || BITE == 0.) return 0.;
  return (value_noise(sheet_mm(pixel) * GRAINS_PER_MM) - .5) * 2. * BITE * DEEPEST_MM * PX_PER_MM;
}
