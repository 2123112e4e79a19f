// The decoders behind image/read.h. After a failure the caller still destroys the image.
#pragma once

#include "base/error.h"
#include "image/image.h"

typedef struct {
  const uint8_t *bytes;
  size_t size;
  int pixel_limit;
} Encoded;

bool png_decode(Encoded file, Image *image, Error *error);
bool jpeg_decode(Encoded file, Image *image, Error *error);
bool pgm_decode(Encoded file, Image *image, Error *error);
bool tga_decode(Encoded file, Image *image, Error *error);

// Fills in the samples of an eight-bit PNG that is not interlaced. False if a row is filtered or the file is
// damaged, which png_decode() then deals with.
bool png_decode_unfiltered(Encoded file, Image *image);

typedef struct TiffReader TiffReader;

// Gives `image` its size, its format and room for one row.
TiffReader *tiff_reader_open(const char *path, Image *image, Error *error);
// Rows must be read in order.
bool tiff_reader_row(TiffReader *reader, const Image *image, int y, uint8_t *row, Error *error);
void tiff_reader_close(TiffReader *reader);

bool decode_check_size(uint32_t width, uint32_t height, int pixel_limit, Error *error);

// Sets the size and format, with a palette of greys, but allocates nothing.
void decode_describe(Image *image, uint32_t width, uint32_t height, int channels, int maxval);

// Spreads a row of 1, 2 or 4-bit samples to a byte each. `row` may be `packed`, or start later in it.
void decode_unpack(const uint8_t *packed, int bits, int count, uint8_t *row);
