// The second half of the ink pass: draws the outlines over the hatching, and puts both on the paper.
// One invocation does four pixels of a row, which are the four bytes of its result.
#include "crossing.glsl"
#include "paper.glsl"

layout(binding = UNIT_HATCH) uniform sampler2D hatch_buffer;
layout(binding = UNIT_ROW_EDGES) uniform usampler2D row_edges;
layout(binding = UNIT_COLUMN_EDGES) uniform usampler2D column_edges;

layout(location = 0) out vec4 result;

// The mark of a crossing on pixels that lie `offset` after its first pixel.
ivec4 mark_on(uvec4 crossing, ivec4 offset) {
  return ivec4(crossing >> 16 * uvec4(greaterThan(offset, ivec4(0))) & 0xffffu) - mark_lessening(max(offset - 1, -offset));
}

ivec4 furthest_marks(ivec2 texel) {
  ivec4 marks = ivec4(0);
  for (int step = -(OUTLINE_REACH + 3) / 4; step <= (OUTLINE_REACH + 2) / 4; step++) {
    uvec4 row = texelFetch(row_edges, texel + ivec2(step, 0), 0);
    for (int i = 0; i < 4; i++) marks = max(marks, mark_on(uvec4(row[i]), ivec4(0, 1, 2, 3) - 4 * step - i));
  }
  for (int step = -OUTLINE_REACH; step < OUTLINE_REACH; step++)
    marks = max(marks, mark_on(texelFetch(column_edges, texel + ivec2(0, step), 0), ivec4(-step)));
  return marks;
}

float outlined(float hatch, Mark mark, vec2 pixel) {
  float reach = mark.reach + bite(pixel) * .7;
  float halo = saturate(reach + mark.halo * HALO_PX * 1.25 + .5) * saturate(mark.halo * HALO_PX * 2.);
  return mix(hatch * (1. - halo), 1., min(saturate(reach / (2. * SOFTNESS) + .5), mark.depth));
}

void main() {
  ivec2 texel = ivec2(gl_FragCoord.xy), first = texel * ivec2(4, 1);
  ivec4 marks = PASS == PASS_INK || PASS == PASS_OUTLINE ? furthest_marks(texel) : ivec4(0);
  vec4 ink;
  for (int i = 0; i < 4; i++)
    ink[i] = outlined(texelFetch(hatch_buffer, first + ivec2(i, 0), 0).r, mark_unpack(marks[i]), vec2(first.x + i, first.y));
  result = on_paper(ink, vec2(first) + .5);
}
