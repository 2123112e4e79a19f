// libtiff, kept from printing.
#pragma once

#include <tiffio.h>

// End with TIFFCleanup(), which leaves the descriptor open.
TIFF *tiff_open_descriptor(int descriptor, const char *mode);
