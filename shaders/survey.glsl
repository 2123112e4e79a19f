// The manner of a hand-drawn survey map: pale washes, and lines only where the ground is steep.
#include "lens.glsl"
#include "lines.glsl"

// Flat ground is bare. From the least steepness up, each of three steps halves the spacing.
float slope_tone(vec3 normal, float weather) {
  const float CLIFF = .86; // the sine of 60 degrees
  float sine = length(cross(normalize(normal), MAP_UP)) * (1. + (weather - .5) * MOTTLE);
  float steps = floor(saturate((sine - LEAST_SLOPE) / max(CLIFF - LEAST_SLOPE, .01)) * 2.999);
  return sine < LEAST_SLOPE ? 0. : exp2(steps - 2.) * NEEDLE_PX / SPACING_PX;
}

vec3 map_wash(uint material, vec3 normal, float tone) {
  bool land = material == SOIL || material == FOLIAGE || dot(normal, MAP_UP) > .7;
  vec3 colour = material == WATER ? WATER_WASH : land ? LAND_WASH : vec3(1);
  float shaded = max(smoothstep(.3, .34, tone), saturate(-dot(normal, tile.sun.xyz) * 20.));
  return colour * mix(vec3(1), SHADOW_WASH, .55 * shaded + .45 * smoothstep(.6, .64, tone));
}
