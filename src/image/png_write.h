// PNG files, through stb_image_write with ISA-L behind its hooks.
#pragma once

#include <stddef.h>
#include <stdint.h>

#include "base/error.h"

// Writes 8-bit rows that have no gaps between them, with 1 (grey), 2 (grey and alpha), 3 (RGB) or 4 (RGBA)
// channels. The file appears whole or not at all, and missing folders are created.
bool png_write(const char *path, const uint8_t *pixels, int width, int height, int channels, Error *error);
