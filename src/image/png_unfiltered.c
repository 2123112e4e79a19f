// The rows of the program's own PNG files are not filtered, so inflating them is all the decoding they need.
// ISA-L does that several times faster than libspng's zlib, which would be most of a comparison's time.
#include <endian.h>
#include <string.h>

#include <isa-l/igzip_lib.h>

#include "image/decode.h"

enum { SIGNATURE_BYTES = 8, LENGTH_BYTES = 4, TYPE_BYTES = 4, CRC_BYTES = 4, FILTER_NONE = 0 };

typedef struct {
  Encoded file;
  size_t next_chunk;
  struct inflate_state state;
} Inflater;

static bool feed_next_data_chunk(Inflater *inflater) {
  while (inflater->next_chunk + LENGTH_BYTES + TYPE_BYTES <= inflater->file.size) {
    const uint8_t *chunk = inflater->file.bytes + inflater->next_chunk;
    uint32_t length = 0;
    memcpy(&length, chunk, LENGTH_BYTES);
    length = be32toh(length);
    inflater->next_chunk += (size_t)length + LENGTH_BYTES + TYPE_BYTES + CRC_BYTES;
    if (memcmp(chunk + LENGTH_BYTES, "IDAT", TYPE_BYTES) != 0) continue;
    inflater->state.next_in = (uint8_t *)chunk + LENGTH_BYTES + TYPE_BYTES;
    inflater->state.avail_in = length;
    return inflater->next_chunk <= inflater->file.size;
  }
  return false;
}

// Gives how many bytes there were, which is fewer at the stream's end, or -1 if the stream is damaged.
static long inflate_bytes(Inflater *inflater, uint8_t *bytes, uint32_t size) {
  struct inflate_state *state = &inflater->state;
  state->next_out = bytes;
  state->avail_out = size;
  while (isal_inflate(state) == ISAL_DECOMP_OK) {
    if (!state->avail_out || state->block_state == ISAL_BLOCK_FINISH) return size - state->avail_out;
    if (state->avail_in || !feed_next_data_chunk(inflater)) break;
  }
  return -1;
}

bool png_decode_unfiltered(Encoded file, Image *image) {
  Inflater inflater = {.file = file, .next_chunk = SIGNATURE_BYTES};
  isal_inflate_init(&inflater.state);
  inflater.state.crc_flag = ISAL_ZLIB;
  uint32_t row_size = (uint32_t)image_row_size(image);
  uint8_t filter = FILTER_NONE;
  for (int y = 0; y < image->height; y++)
    if (inflate_bytes(&inflater, &filter, 1) != 1 || filter != FILTER_NONE ||
        inflate_bytes(&inflater, image_row(image, y), row_size) != row_size)
      return false;
  return inflate_bytes(&inflater, &filter, 1) == 0; // which checks the stream's checksum
}
