// The second half of the ink pass: draws the outlines over the hatching, and puts both on the paper.
// One invocation does four pixels of a row, which are the four bytes of its result.
#include "crossing.glsl"
#include "paper.glsl"

layout(binding = UNIT_HATCH) uniform sampler2D hatch_buffer;
layout(binding = UNIT_EDGES) uniform usampler2D edge_buffer;

layout(location = 0) out vec4 result;

// Lines lie more on the far side of a silhouette, so that a thin rail keeps a white core.
const float OUTWARD = .5;

vec4 outline = vec4(0), halo = vec4(0);

// `offset` is from the crossing's first pixel to the ones being drawn.
#define MARK(bits, offset, channels)                                                                         \
  {                                                                                                          \
    Crossing crossing = crossing_unpack(bits);                                                               \
    float shift = crossing.half_width * OUTWARD * min(crossing.halo * 4., 1.);                               \
    vec4 beyond = (vec4(offset) - crossing.at) * crossing.far_side - shift;                                  \
    vec4 inside = crossing.half_width * roughness + SOFTNESS - abs(beyond);                                        \
    outline.channels = max(outline, min(inside, 2. * crossing.half_width)).channels;                         \
    if (HALO_PX > 0.) {                                                                                      \
      float reach = crossing.halo * (crossing.half_width + HALO_PX * 1.33);                                  \
      halo.channels = max(halo, min(min(beyond + .5, reach), reach + .5 - beyond)).channels;                 \
    }                                                                                                        \
  }

void gather_outlines(ivec2 texel, vec4 roughness) {
  for (int step = -(OUTLINE_REACH + 3) / 4; step <= (OUTLINE_REACH + 2) / 4; step++) {
    uvec4 row = texelFetch(edge_buffer, texel + ivec2(step, 0), 0);
    vec4 offset = vec4(0, 1, 2, 3) - float(4 * step);
    for (int i = 0; i < 4; i++)
      if (4 * step + i >= -OUTLINE_REACH && 4 * step + i < 3 + OUTLINE_REACH) MARK(row[i], offset - float(i), xyzw)
  }
  for (int step = -OUTLINE_REACH; step < OUTLINE_REACH; step++) {
    uvec4 row = texelFetch(edge_buffer, texel + ivec2(0, step), 0) >> 16;
    MARK(row.x, -step, x) MARK(row.y, -step, y) MARK(row.z, -step, z) MARK(row.w, -step, w)
  }
}

void main() {
  ivec2 texel = ivec2(gl_FragCoord.xy), first = texel * ivec2(4, 1);
  vec4 ink = vec4(0), roughness;
  for (int i = 0; i < 4; i++) {
    if (PASS != PASS_OUTLINE) ink[i] = texelFetch(hatch_buffer, first + ivec2(i, 0), 0).r;
    roughness[i] = 1. + bite(vec2(first.x + i, first.y)) / (OUTLINE_PX * .5 + 1.);
  }
#if PASS == PASS_INK || PASS == PASS_OUTLINE
  gather_outlines(texel, roughness);
  ink = mix(ink * (1. - saturate(halo)), vec4(1), saturate(outline / (2. * SOFTNESS)));
#endif
  result = on_paper(ink, vec2(first) + .5);
}
