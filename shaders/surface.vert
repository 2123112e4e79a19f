#include "surface.glsl"

layout(location = 0) in vec3 position;
layout(location = 1) in vec2 hatch;
layout(location = 2) in uvec3 packed_fields; // facing, label, and wash with corner: see ModelVertex

layout(location = 0) uniform mat4 to_place;
layout(location = 1) uniform mat4 to_clip;
layout(location = 2) uniform vec4 to_depth;
layout(location = 3) uniform uint facet;

out vec4 corner_and_depth;
flat out uvec3 fields;
#if RULED_BY_MESH
out vec3 normal;
out vec2 ruling;
#endif

void main() {
  // Two steps, so that neighbouring halls round a shared corner alike and no crack opens.
  precise vec4 place = to_place * vec4(position, 1);
  gl_Position = to_clip * place;
  vec3 corner = vec3(ivec3(uvec3(packed_fields.z) >> uvec3(24, 26, 28) & 3u)) / 2.;
  corner_and_depth = vec4(corner, dot(to_depth, place));

  vec4 facing = signed_bytes(packed_fields.x);
  facing.xyz = normalize(mat3(to_place) * facing.xyz);
  fields = uvec3(packSnorm4x8(facing), packed_fields.y | facet << FACET_SHIFT, packed_fields.z);
#if RULED_BY_MESH
  normal = facing.xyz;
  ruling = hatch * length(to_place[0].xyz);
#endif
}
