// What the passes after the first share: the tile, its rays, its fog, and the surface buffer.
#include "noise.glsl"
#include "surface.glsl"
#include "tile.glsl"

flat in Tile tile;

layout(binding = UNIT_SURFACE) uniform usampler2D surface_buffer;

#if PARALLEL
vec3 origin_at(vec2 pixel) { return tile.origin.xyz + pixel.x * tile.origin_dx.xyz + pixel.y * tile.origin_dy.xyz; }
vec3 ray_at(vec2 pixel) { return tile.ray.xyz; }
// How a point at this depth moves from one pixel to the next, in x and in y.
mat2x3 pixel_steps(float depth) { return mat2x3(tile.origin_dx.xyz, tile.origin_dy.xyz); }
#else
vec3 origin_at(vec2 pixel) { return tile.eye.xyz; }
vec3 ray_at(vec2 pixel) { return tile.ray.xyz + pixel.x * tile.ray_dx.xyz + pixel.y * tile.ray_dy.xyz; }
mat2x3 pixel_steps(float depth) { return mat2x3(tile.ray_dx.xyz * depth, tile.ray_dy.xyz * depth); }
#endif

// 1 in clear air, and 0 where the fog has taken everything.
float clearness(float distance) { return 1. - saturate((distance - tile.air.x) * tile.air.y); }

vec2 sheet_mm(vec2 pixel) { return (pixel + tile.on_sheet.xy) / PX_PER_MM; }

// The roughness that acid leaves on the edge of a line, in pixels. A coarse picture cannot show it.
float bite(vec2 pixel) {
  const float GRAINS_PER_MM = 7., DEEPEST_MM = .045;
  if (PX_PER_MM < 15. || BITE == 0.) return 0.;
  return (value_noise(sheet_mm(pixel) * GRAINS_PER_MM) - .5) * 2. * BITE * DEEPEST_MM * PX_PER_MM;
}
