// In the order of src/mesh/material.h.
const uint ASHLAR = 0u, STONE = 1u, PLASTER = 2u, WOOD = 3u, IRON = 4u, SOIL = 5u, FOLIAGE = 6u, SKIN = 7u,
           CLOTH = 8u, WATER = 9u, SWATCH = 10u, SHADOW = 11u;
