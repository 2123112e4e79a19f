#include <limits.h>
#include <string.h>

#include <libexif/exif-data.h>
#include <turbojpeg.h>

#include "base/memory.h"
#include "image/decode.h"

// EXIF's numbers: 1 is upright, and from 5 to 8 the stored rows are the picture's columns.
enum { UPRIGHT = 1, FIRST_TRANSPOSED = 5, LAST_ORIENTATION = 8 };

static int exif_orientation(Encoded file) {
  ExifData *exif = exif_data_new_from_data(file.bytes, file.size < UINT_MAX ? (unsigned)file.size : UINT_MAX);
  if (!exif) return UPRIGHT;
  const ExifEntry *entry = exif_content_get_entry(exif->ifd[EXIF_IFD_0], EXIF_TAG_ORIENTATION);
  int orientation = entry && entry->format == EXIF_FORMAT_SHORT && entry->size >= sizeof(ExifShort)
                        ? exif_get_short(entry->data, exif_data_get_byte_order(exif))
                        : UPRIGHT;
  exif_data_unref(exif);
  return orientation;
}

static void turn_upright(Image *image, int orientation) {
  if (orientation <= UPRIGHT || orientation > LAST_ORIENTATION) return;
  // Whether stored columns and rows run backwards.
  static const bool REVERSED[LAST_ORIENTATION + 1][2] = {
      [2] = {true, false}, [3] = {true, true}, [4] = {false, true},
      [6] = {false, true}, [7] = {true, true}, [8] = {true, false}};
  bool transposed = orientation >= FIRST_TRANSPOSED;
  Image stored = *image;
  if (transposed) image->width = stored.height, image->height = stored.width;
  image->samples = memory_new((size_t)image->height, image_row_size(image));
  size_t size = image_pixel_size(image);
  for (int y = 0; y < stored.height; y++)
    for (int x = 0; x < stored.width; x++) {
      int column = REVERSED[orientation][0] ? stored.width - 1 - x : x;
      int row = REVERSED[orientation][1] ? stored.height - 1 - y : y;
      memcpy(image_row(image, transposed ? column : row) + (size_t)(transposed ? row : column) * size,
             image_row(&stored, y) + (size_t)x * size, size);
    }
  image_destroy(&stored);
}

static bool failed(tjhandle decoder, Error *error) {
  return error_set(error, ERROR_INPUT, "the JPEG file cannot be read (%s)", tjGetErrorStr2(decoder));
}

static bool decode(tjhandle decoder, Encoded file, Image *image, Error *error) {
  int width = 0, height = 0, subsampling = 0, color_space = 0;
  if (tjDecompressHeader3(decoder, file.bytes, file.size, &width, &height, &subsampling, &color_space))
    return failed(decoder, error);
  if (!decode_check_size((uint32_t)width, (uint32_t)height, file.pixel_limit, error)) return false;
  bool gray = color_space == TJCS_GRAY;
  decode_describe(image, (uint32_t)width, (uint32_t)height, gray ? 1 : 3, UINT8_MAX);
  image->samples = memory_new((size_t)height, image_row_size(image));
  if (tjDecompress2(decoder, file.bytes, file.size, image->samples, width, 0, height,
                    gray ? TJPF_GRAY : TJPF_RGB, TJFLAG_LIMITSCANS | TJFLAG_STOPONWARNING))
    return failed(decoder, error);
  turn_upright(image, exif_orientation(file));
  return true;
}

bool jpeg_decode(Encoded file, Image *image, Error *error) {
  tjhandle decoder = tjInitDecompress();
  if (!decoder) return failed(decoder, error);
  bool ok = decode(decoder, file, image, error);
  tjDestroy(decoder);
  return ok;
}
