// The surface pass: what each pixel shows, and where within the pixel its face ends.
#include "surface.glsl"

in vec4 corner_and_depth;
flat in uvec3 fields;

layout(location = 0) out uvec4 surface;
#if RULED_BY_MESH
in vec3 normal;
in vec2 ruling;
layout(location = 1) out uvec4 curve; // hatch coordinates, then each one's gradient
#endif
#if WASHED
layout(location = 2) out vec4 tint;
#endif

int least(ivec3 v) { return min(v.x, min(v.y, v.z)); }

// The exits forward and backward along one axis of the screen.
uint exits(vec3 corner, vec3 slope, vec3 inverse_steepness) {
  ivec3 squareness = ivec3(abs(slope) * inverse_steepness * 7. + .5);
  vec3 steps = EXIT_STEPS / (abs(slope) + 1e-9), forward = mix(corner, 1. - corner, greaterThan(slope, vec3(0)));
  ivec3 ahead = ivec3(min(abs(forward) * steps + .5, 31.)), behind = ivec3(min(abs(1. - forward) * steps + .5, 31.));
  return uint(least(ahead << 3 | squareness) | least(behind << 3 | squareness) << 8);
}

uint all_exits(vec3 corner) {
  vec3 per_x = dFdx(corner), per_y = dFdy(corner);
  vec3 inverse_steepness = inversesqrt(per_x * per_x + per_y * per_y + 1e-18);
  return exits(corner, per_x, inverse_steepness) | exits(corner, per_y, inverse_steepness) << 16;
}

void main() {
  surface = uvec4(floatBitsToUint(corner_and_depth.w), fields.xy, all_exits(corner_and_depth.xyz));
#if RULED_BY_MESH
  surface.y = packSnorm4x8(vec4(normalize(normal), 0)) | fields.x & 0xff000000u;
  vec2 per_x = dFdx(ruling) * GRADIENT_SCALE, per_y = dFdy(ruling) * GRADIENT_SCALE;
  curve = uvec4(floatBitsToUint(ruling), packHalf2x16(vec2(per_x.x, per_y.x)), packHalf2x16(vec2(per_x.y, per_y.y)));
#endif
#if OPEN_CUTS
  // The back of a face shows only through a cut in the stone, and stands for the cut.
  uint section = packSnorm4x8(vec4(-signed_bytes(surface.y).xyz, CUBISM != 0 ? .8 : 1.));
  if (!gl_FrontFacing) surface.yz = uvec2(section, material_of(fields.y) == FOLIAGE ? fields.y : fields.y & ~PART_AND_MATERIAL | SWATCH << 12);
#endif
#if OPEN_CUTS && PARALLEL
  // Where two solids abut, one's back lies on the other's front, and the cut must win.
  gl_FragDepth = gl_FragCoord.z - (gl_FrontFacing ? 0. : 4e-7);
#endif
#if WASHED
  tint = unpackUnorm4x8(fields.z);
#endif
}
