// What a surface is made of, which decides how it is drawn. shaders/material.glsl has the same order.
#pragma once

typedef enum {
  MATERIAL_ASHLAR,  // dressed stone in courses; the hatch pass indicates the joints
  MATERIAL_STONE,   // one carved piece: a step, a voussoir, a column, an urn
  MATERIAL_PLASTER, // pale and smooth
  MATERIAL_WOOD,
  MATERIAL_IRON,
  MATERIAL_SOIL, // earth and grass
  MATERIAL_FOLIAGE,
  MATERIAL_SKIN,
  MATERIAL_CLOTH,
  MATERIAL_WATER,
  MATERIAL_SWATCH, // takes no light and casts no shadow: its tone is its shade, from 0 (paper) to 1 (solid
                   // ink)
  MATERIAL_SHADOW, // a patch lying 2 mm above flat ground, which it darkens by its shade; it has no outline
  MATERIAL_COUNT,
} Material;

// As scenes and exported files spell them, then NULL. Shadows are the renderer's own, and have no name.
extern const char *const MATERIAL_NAMES[MATERIAL_COUNT + 1];
