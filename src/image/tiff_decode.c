#include <stdio.h>

#include <tiffio.h>

#include "base/memory.h"
#include "image/decode.h"

// Ten times the widest sheet: it bounds the memory that a row takes.
enum { SIDE_LIMIT = 1000 * 1000 };

struct TiffReader {
  TIFF *file;
  uint16_t bits;
  char complaint[256]; // libtiff's first
};

__attribute__((format(printf, 4, 0))) static int note_complaint(TIFF *file, void *context, const char *module,
                                                                const char *format, va_list arguments) {
  (void)file, (void)module;
  TiffReader *reader = context;
  if (reader && !*reader->complaint)
    vsnprintf(reader->complaint, sizeof reader->complaint, format, arguments);
  return 1; // handled, so libtiff prints nothing
}

static bool damaged(const TiffReader *reader, Error *error) {
  return error_set(error, ERROR_INPUT, "the TIFF file is truncated or damaged%s%s",
                   *reader->complaint ? ": " : "", reader->complaint);
}

static uint16_t short_field(TIFF *file, uint32_t tag) {
  uint16_t value = 0;
  TIFFGetFieldDefaulted(file, tag, &value);
  return value;
}

static bool is_supported(TIFF *file, int photometric, int channels, int bits) {
  if (TIFFIsTiled(file) || short_field(file, TIFFTAG_SAMPLEFORMAT) != SAMPLEFORMAT_UINT ||
      short_field(file, TIFFTAG_ORIENTATION) != ORIENTATION_TOPLEFT ||
      (channels > 1 && short_field(file, TIFFTAG_PLANARCONFIG) != PLANARCONFIG_CONTIG))
    return false;
  bool one_byte = channels == 1 && bits > 0 && 8 % bits == 0, whole_bytes = bits == 8 || bits == 16;
  switch (photometric) {
  case PHOTOMETRIC_MINISWHITE:
  case PHOTOMETRIC_PALETTE:
    return one_byte;
  case PHOTOMETRIC_MINISBLACK:
    return one_byte || (whole_bytes && (channels == 1 || channels == 2));
  case PHOTOMETRIC_RGB:
    return whole_bytes && (channels == 3 || channels == 4);
  default:
    return false;
  }
}

static bool read_palette(const TiffReader *reader, int photometric, Image *image, Error *error) {
  uint16_t *red = NULL, *green = NULL, *blue = NULL;
  if (photometric == PHOTOMETRIC_PALETTE &&
      !TIFFGetField(reader->file, TIFFTAG_COLORMAP, &red, &green, &blue))
    return damaged(reader, error);
  for (int i = 0; i <= image->maxval; i++) {
    uint16_t negative = COLOR_FULL - image->palette[i].r;
    image->palette[i] = red ? color_of(red[i], green[i], blue[i], COLOR_FULL)
                            : color_of(negative, negative, negative, COLOR_FULL);
  }
  image->indexed = true;
  image->maxval = UINT8_MAX;
  return true;
}

static bool describe(TiffReader *reader, Image *image, Error *error) {
  uint32_t width = 0, height = 0;
  TIFFGetField(reader->file, TIFFTAG_IMAGEWIDTH, &width);
  TIFFGetField(reader->file, TIFFTAG_IMAGELENGTH, &height);
  if (!width || !height || width > SIDE_LIMIT || height > SIDE_LIMIT)
    return error_set(error, ERROR_INPUT, "the TIFF file is %ux%u, and a side must be from 1 to %d pixels",
                     width, height, SIDE_LIMIT);
  int photometric = short_field(reader->file, TIFFTAG_PHOTOMETRIC);
  int channels = short_field(reader->file, TIFFTAG_SAMPLESPERPIXEL);
  reader->bits = short_field(reader->file, TIFFTAG_BITSPERSAMPLE);
  if (!is_supported(reader->file, photometric, channels, reader->bits))
    return error_set(error, ERROR_INPUT,
                     "only grey, palette and RGB TIFF files in interleaved strips are read: save it as PNG");
  decode_describe(image, width, height, channels, (1 << reader->bits) - 1);
  image->samples = memory_new(1, image_row_size(image));
  bool mapped = photometric == PHOTOMETRIC_PALETTE || photometric == PHOTOMETRIC_MINISWHITE;
  return !mapped || read_palette(reader, photometric, image, error);
}

TiffReader *tiff_reader_open(const char *path, Image *image, Error *error) {
  TiffReader *reader = memory_new(1, sizeof *reader);
  TIFFOpenOptions *options = TIFFOpenOptionsAlloc();
  TIFFOpenOptionsSetErrorHandlerExtR(options, note_complaint, reader);
  TIFFOpenOptionsSetWarningHandlerExtR(options, note_complaint, NULL);
  reader->file = TIFFOpenExt(path, "rm", options); // "m": not mapped, since that would count as memory in use
  TIFFOpenOptionsFree(options);
  if (reader->file ? describe(reader, image, error) : damaged(reader, error)) return reader;
  tiff_reader_close(reader);
  return NULL;
}

bool tiff_reader_row(TiffReader *reader, const Image *image, int y, uint8_t *row, Error *error) {
  if (TIFFReadScanline(reader->file, row, (uint32_t)y, 0) < 0) return damaged(reader, error);
  if (reader->bits < 8) decode_unpack(row, reader->bits, image->width, row);
  return true;
}

void tiff_reader_close(TiffReader *reader) {
  if (reader && reader->file) TIFFClose(reader->file);
  free(reader);
}
