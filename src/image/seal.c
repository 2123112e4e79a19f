#include "image/seal.h"

#include <endian.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include <isa-l/crc64.h>

enum { BLOCK_BYTES = 1 << 16, PNG_CHUNK_HEAD = 8, PNG_CHUNK_CRC = 4, PNG_IEND = 12 };

bool seal_compute(int descriptor, off_t length, uint8_t seal[SEAL_BYTES]) {
  uint8_t block[BLOCK_BYTES];
  uint64_t sum = 0;
  for (off_t at = 0; at < length;) {
    ssize_t got =
        pread(descriptor, block, length - at < BLOCK_BYTES ? (size_t)(length - at) : BLOCK_BYTES, at);
    if (got <= 0) return false;
    sum = crc64_ecma_refl(sum, block, (uint64_t)got);
    at += got;
  }
  sum = htobe64(sum);
  memcpy(seal, &sum, SEAL_BYTES);
  return true;
}

bool seal_holds(int descriptor, Container container) {
  bool png = container == CONTAINER_PNG;
  struct stat status;
  if (fstat(descriptor, &status) != 0) return false;
  off_t place = status.st_size - SEAL_BYTES - (png ? PNG_CHUNK_CRC + PNG_IEND : 0);
  off_t sealed = place - (png ? PNG_CHUNK_HEAD : 0);
  uint8_t stored[SEAL_BYTES], computed[SEAL_BYTES];
  return sealed > 0 && pread(descriptor, stored, SEAL_BYTES, place) == SEAL_BYTES &&
         seal_compute(descriptor, sealed, computed) && memcmp(stored, computed, SEAL_BYTES) == 0;
}
