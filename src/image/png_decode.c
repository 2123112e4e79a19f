#include <spng.h>

#include "base/memory.h"
#include "image/decode.h"

static bool succeeded(int status, Error *error) {
  if (status == SPNG_IO_EOF) return error_set(error, ERROR_INPUT, "the PNG file is truncated");
  return !status || error_set(error, ERROR_INPUT, "the PNG file is damaged (%s)", spng_strerror(status));
}

static bool read_palette(spng_ctx *context, const struct spng_trns *alphas, Image *image, Error *error) {
  struct spng_plte palette;
  if (!succeeded(spng_get_plte(context, &palette), error)) return false;
  image->indexed = true;
  for (uint32_t i = 0; i < palette.n_entries; i++) {
    struct spng_plte_entry entry = palette.entries[i];
    uint8_t alpha = i < alphas->n_type3_entries ? alphas->type3_alpha[i] : UINT8_MAX;
    image->palette[i] = color_of(entry.red * COLOR_PER_BYTE, entry.green * COLOR_PER_BYTE,
                                 entry.blue * COLOR_PER_BYTE, alpha * COLOR_PER_BYTE);
  }
  return true;
}

static int channel_count(uint8_t color_type) {
  switch (color_type) {
  case SPNG_COLOR_TYPE_GRAYSCALE_ALPHA:
    return 2;
  case SPNG_COLOR_TYPE_TRUECOLOR:
    return 3;
  case SPNG_COLOR_TYPE_TRUECOLOR_ALPHA:
    return 4;
  default:
    return 1;
  }
}

static bool decode(spng_ctx *context, Encoded file, Image *image, Error *error) {
  struct spng_ihdr header;
  if (!succeeded(spng_get_ihdr(context, &header), error) ||
      !decode_check_size(header.width, header.height, file.pixel_limit, error))
    return false;

  struct spng_trns transparency = {0};
  int status = spng_get_trns(context, &transparency);
  if (status != SPNG_ECHUNKAVAIL && !succeeded(status, error)) return false;
  bool indexed = header.color_type == SPNG_COLOR_TYPE_INDEXED, deep = header.bit_depth == 16;
  bool keyed = !status && !indexed; // one colour is transparent, which takes an alpha channel to say
  int format = !keyed ? SPNG_FMT_PNG : deep ? SPNG_FMT_RGBA16 : SPNG_FMT_RGBA8;
  int bits = keyed && !deep ? 8 : header.bit_depth;
  decode_describe(image, header.width, header.height, keyed ? 4 : channel_count(header.color_type),
                  indexed ? UINT8_MAX : (1 << bits) - 1);
  if (indexed && !read_palette(context, &transparency, image, error)) return false;

  size_t size = 0;
  if (!succeeded(spng_decoded_image_size(context, format, &size), error)) return false;
  image->samples = memory_new(header.height, image_row_size(image));
  if (bits == 8 && !keyed && !header.interlace_method && png_decode_unfiltered(file, image)) return true;
  if (!succeeded(spng_decode_image(context, image->samples, size, format, keyed ? SPNG_DECODE_TRNS : 0),
                 error))
    return false;
  for (int y = image->height - 1; y >= 0 && bits < 8; y--)
    decode_unpack(image->samples + size / header.height * (size_t)y, bits, image->width, image_row(image, y));
  return true;
}

bool png_decode(Encoded file, Image *image, Error *error) {
  spng_ctx *context = spng_ctx_new(0);
  bool ok = succeeded(spng_set_png_buffer(context, file.bytes, file.size), error) &&
            decode(context, file, image, error);
  spng_ctx_free(context);
  return ok;
}
