// The camera that a pixel was seen by. Under cubism each cell has its own, and its own manner of drawing.
#include "screen.glsl"

struct Lens {
  vec3 origin, ray;  // the pixel shows origin + depth * ray
  mat2x3 divergence; // how the ray changes from one pixel to the next or, in parallel, the origin
  float tone, spacing;
  ivec2 ruling;
  vec3 tint;
};

#if CUBISM
layout(binding = UNIT_FACETS) uniform samplerBuffer facets;

Lens lens_at(vec2 pixel, uint label) {
  int first = int(label >> FACET_SHIFT) * 5;
  vec4 eye = texelFetch(facets, first), ray = texelFetch(facets, first + 1);
  vec4 per_x = texelFetch(facets, first + 2), per_y = texelFetch(facets, first + 3);
  mat2x3 divergence = mat2x3(per_x.xyz, per_y.xyz);
  return Lens(eye.xyz, ray.xyz + divergence * pixel, divergence, eye.w, ray.w, ivec2(per_x.w, per_y.w),
              texelFetch(facets, first + 4).rgb);
}
#elif PARALLEL
Lens lens_at(vec2 pixel, uint label) {
  mat2x3 divergence = mat2x3(tile.origin_dx.xyz, tile.origin_dy.xyz);
  return Lens(tile.origin.xyz + divergence * pixel, tile.ray.xyz, divergence, 0., 1., ivec2(1, 0), vec3(1));
}
#else
Lens lens_at(vec2 pixel, uint label) {
  mat2x3 divergence = mat2x3(tile.ray_dx.xyz, tile.ray_dy.xyz);
  return Lens(tile.eye.xyz, tile.ray.xyz + divergence * pixel, divergence, 0., 1., ivec2(1, 0), vec3(1));
}
#endif

// How a point at this depth moves from one pixel to the next, in x and in y.
mat2x3 pixel_steps(Lens lens, float depth) { return PARALLEL != 0 ? lens.divergence : lens.divergence * depth; }
