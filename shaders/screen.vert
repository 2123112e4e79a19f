// One triangle that covers the tile.
#include "tile.glsl"

layout(std140, binding = 0) uniform TileValues { Tile values; };

// llvmpipe checks the bounds of every uniform for every pixel. Flat inputs cost it far less.
flat out Tile tile;

void main() {
  tile = values;
  gl_Position = vec4(gl_VertexID == 1 ? 3 : -1, gl_VertexID == 2 ? 3 : -1, 1, 1);
}
