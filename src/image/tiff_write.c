// TIFF through libtiff: Group 4 for bilevel, and Deflate for the rest.
#include <unistd.h>

#include "image/picture_encoder.h"
#include "image/seal.h"
#include "image/tiff_open.h"

static const double MM_PER_INCH = 25.4;
static const double CLASSIC_TIFF_BYTES = 4e9; // its offsets have 32 bits

static void set_palette(TIFF *tiff, const PictureFormat *format) {
  uint16_t map[3][256];
  for (int channel = 0; channel < 3; channel++)
    for (int i = 0; i < 256; i++) map[channel][i] = (uint16_t)(format->palette[i][channel] * 257);
  TIFFSetField(tiff, TIFFTAG_COLORMAP, map[0], map[1], map[2]);
}

static void set_pixels(TIFF *tiff, const PictureFormat *format) {
  static const int PHOTOMETRICS[] = {
      [PIXELS_GRAY] = PHOTOMETRIC_MINISBLACK, [PIXELS_GRAY_ALPHA] = PHOTOMETRIC_MINISBLACK,
      [PIXELS_RGB] = PHOTOMETRIC_RGB,         [PIXELS_RGBA] = PHOTOMETRIC_RGB,
      [PIXELS_PALETTE] = PHOTOMETRIC_PALETTE, [PIXELS_BILEVEL] = PHOTOMETRIC_MINISWHITE};
  TIFFSetField(tiff, TIFFTAG_BITSPERSAMPLE, pixel_depth(format->kind));
  TIFFSetField(tiff, TIFFTAG_SAMPLESPERPIXEL, pixel_channels(format->kind));
  TIFFSetField(tiff, TIFFTAG_PLANARCONFIG, PLANARCONFIG_CONTIG);
  TIFFSetField(tiff, TIFFTAG_PHOTOMETRIC, PHOTOMETRICS[format->kind]);
  if (format->kind == PIXELS_PALETTE) set_palette(tiff, format);
  if (format->kind == PIXELS_GRAY_ALPHA || format->kind == PIXELS_RGBA)
    TIFFSetField(tiff, TIFFTAG_EXTRASAMPLES, 1, &(uint16_t){EXTRASAMPLE_UNASSALPHA});
  bool bilevel = format->kind == PIXELS_BILEVEL;
  TIFFSetField(tiff, TIFFTAG_COMPRESSION, bilevel ? COMPRESSION_CCITTFAX4 : COMPRESSION_ADOBE_DEFLATE);
  if (!bilevel) TIFFSetField(tiff, TIFFTAG_ZIPQUALITY, 1);
}

static bool begin(PictureWriter *writer) {
  const PictureFormat *format = &writer->format;
  bool big = (double)writer->row_bytes * format->height > CLASSIC_TIFF_BYTES;
  TIFF *tiff = writer->tiff = tiff_open_descriptor(writer->file.descriptor, big ? "w8" : "w");
  if (!tiff) return false;
  TIFFSetField(tiff, TIFFTAG_IMAGEWIDTH, format->width);
  TIFFSetField(tiff, TIFFTAG_IMAGELENGTH, format->height);
  TIFFSetField(tiff, TIFFTAG_ROWSPERSTRIP, writer->strip_rows);
  set_pixels(tiff, format);
  if (format->px_per_mm > 0) {
    TIFFSetField(tiff, TIFFTAG_RESOLUTIONUNIT, RESUNIT_INCH);
    TIFFSetField(tiff, TIFFTAG_XRESOLUTION, format->px_per_mm * MM_PER_INCH);
    TIFFSetField(tiff, TIFFTAG_YRESOLUTION, format->px_per_mm * MM_PER_INCH);
  }
  if (format->note) TIFFSetField(tiff, TIFFTAG_IMAGEDESCRIPTION, format->note);
  return true;
}

static bool write_strip(PictureWriter *writer) {
  size_t size = (size_t)writer->rows_held * writer->row_bytes;
  // Fax readers take a set bit for black, whatever the tags say.
  if (writer->format.kind == PIXELS_BILEVEL)
    for (uint8_t *byte = writer->strip, *end = byte + size; byte < end; byte++) *byte = (uint8_t) ~*byte;
  uint32_t strip = (uint32_t)(writer->rows_written / writer->strip_rows);
  return TIFFWriteEncodedStrip(writer->tiff, strip, writer->strip, (tmsize_t)size) >= 0;
}

static bool end(PictureWriter *writer, bool keep) {
  keep = keep && TIFFFlush(writer->tiff);
  if (writer->tiff) TIFFCleanup(writer->tiff);
  if (!keep || !writer->format.note) return keep;
  uint8_t seal[SEAL_BYTES];
  return seal_compute(writer->file.descriptor, lseek(writer->file.descriptor, 0, SEEK_END), seal) &&
         part_file_append(&writer->file, seal, sizeof seal);
}

const PictureEncoder TIFF_ENCODER = {begin, write_strip, end};
