// What the screen passes know of their tile. It is laid out as TileValues in src/render/passes.c.
// Lengths are metres from the corner of the eye's hall, or pixels of the tile.
struct Tile {
  vec4 origin, origin_dx, origin_dy; // a pixel shows origin + depth * ray
  vec4 ray, ray_dx, ray_dy;
  vec4 eye;      // w is the strength of the cubism
  vec4 air;      // where fog starts, the inverse of its depth, the exposure as a factor, and the reach
  vec4 sun;      // towards it
  vec4 to_cube_x, to_cube_y, to_cube_z;
  uvec4 hall;    // the eye's hall, in the fixed point of lines.glsl
  vec4 inked;    // left, top, right and bottom
  vec4 on_sheet; // the tile's corner
};
