#include "image/picture_label.h"

#include <endian.h>
#include <stdio.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include <isa-l/crc.h>
#include <spng.h>

#include "base/memory.h"
#include "image/seal.h"
#include "image/tiff_open.h"

enum { PNG_SIGNATURE_BYTES = 8, LARGEST_NOTE = 64 << 20, BLOCK_BYTES = 1 << 16 };

static bool read_png_head(FILE *stream, PictureLabel *label) {
  spng_ctx *png = spng_ctx_new(0);
  struct spng_ihdr header;
  bool ok = png && spng_set_chunk_limits(png, LARGEST_NOTE, LARGEST_NOTE) == 0 &&
            spng_set_png_file(png, stream) == 0 && spng_get_ihdr(png, &header) == 0;
  if (ok) {
    label->width = (int)header.width;
    label->height = (int)header.height;
    label->has_alpha = header.color_type == SPNG_COLOR_TYPE_TRUECOLOR_ALPHA;
  }
  uint32_t count = 0;
  if (ok && spng_get_text(png, NULL, &count) == 0) {
    struct spng_text *texts = memory_new(count, sizeof *texts);
    if (spng_get_text(png, texts, &count) != 0) count = 0;
    for (uint32_t i = 0; i < count && !label->note; i++)
      if (strcmp(texts[i].keyword, PICTURE_NOTE_KEYWORD) == 0)
        label->note = memory_format("%.*s", (int)texts[i].length, texts[i].text);
    free(texts);
  }
  spng_ctx_free(png);
  return ok;
}

// Whether every chunk up to IEND is there, and has its checksum.
static bool png_is_whole(FILE *stream) {
  uint8_t block[BLOCK_BYTES];
  struct {
    uint32_t length;
    uint8_t type[4];
  } head;
  if (fseek(stream, PNG_SIGNATURE_BYTES, SEEK_SET) != 0) return false;
  while (fread(&head, sizeof head, 1, stream) == 1) {
    uint32_t sum = crc32_gzip_refl(0, head.type, sizeof head.type);
    for (size_t left = be32toh(head.length), got = 0; left > 0; left -= got) {
      got = fread(block, 1, left < sizeof block ? left : sizeof block, stream);
      if (got == 0) return false;
      sum = crc32_gzip_refl(sum, block, got);
    }
    uint32_t stored = 0;
    if (fread(&stored, sizeof stored, 1, stream) != 1 || be32toh(stored) != sum) return false;
    if (memcmp(head.type, "IEND", sizeof head.type) == 0) return true;
  }
  return false;
}

static bool read_tiff_head(int descriptor, PictureLabel *label) {
  TIFF *tiff = lseek(descriptor, 0, SEEK_SET) == 0 ? tiff_open_descriptor(descriptor, "rm") : NULL;
  if (!tiff) return false;
  const char *description = NULL;
  TIFFGetField(tiff, TIFFTAG_IMAGEWIDTH, &label->width);
  TIFFGetField(tiff, TIFFTAG_IMAGELENGTH, &label->height);
  if (TIFFGetField(tiff, TIFFTAG_IMAGEDESCRIPTION, &description))
    label->note = memory_format("%s", description);
  TIFFCleanup(tiff);
  return true;
}

static PictureState examine(FILE *stream, bool verify, PictureLabel *label) {
  char magic[3];
  ssize_t got = pread(fileno(stream), magic, sizeof magic, 0);
  if (got < 0) return PICTURE_MISSING;
  size_t size = (size_t)got; // of less when the file was cut short
  bool png = memcmp(magic, "\x89PN", size) == 0;
  if (!png && memcmp(magic, "II*", size) != 0 && memcmp(magic, "II+", size) != 0 &&
      memcmp(magic, "MM", size) != 0)
    return PICTURE_OTHER;
  label->container = png ? CONTAINER_PNG : CONTAINER_TIFF;
  if (!(png ? read_png_head(stream, label) : read_tiff_head(fileno(stream), label))) return PICTURE_BROKEN;
  if (!verify) return PICTURE_UNSEALED;
  if (label->note && seal_holds(fileno(stream), label->container)) return PICTURE_SEALED;
  return !png || png_is_whole(stream) ? PICTURE_UNSEALED : PICTURE_BROKEN;
}

PictureLabel picture_label_read(const char *path, bool verify) {
  PictureLabel label = {.state = PICTURE_MISSING};
  struct stat status;
  // Opening a pipe to look at it would take its text from whoever reads it next.
  FILE *stream = stat(path, &status) == 0 && S_ISREG(status.st_mode) ? fopen(path, "rbe") : NULL;
  if (!stream) return label;
  label.state = examine(stream, verify, &label);
  fclose(stream);
  return label;
}
