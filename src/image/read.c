#include "image/read.h"

#include <errno.h>
#include <stdio.h>
#include <string.h>
#include <sys/stat.h>

#include "base/file.h"
#include "base/memory.h"
#include "image/decode.h"
#include "image/picture_label.h"

// Room for the widest pixels there are, uncompressed, and for all that a file may carry besides.
static const size_t FILE_BYTES_PER_PIXEL = 8, FILE_EXTRA_BYTES = 64 << 20;

enum { SIGNATURE_SIZE = 2 };

static bool is_tiff(const char *signature) {
  return !memcmp(signature, "II", SIGNATURE_SIZE) || !memcmp(signature, "MM", SIGNATURE_SIZE);
}

FILE *image_file_open(const char *path, Error *error) {
  struct stat status;
  bool special = stat(path, &status) == 0 && !S_ISREG(status.st_mode);
  FILE *file = special ? NULL : fopen(path, "rbe");
  if (!file)
    error_set(error, ERROR_INPUT, "%s: %s", path, special ? "not an ordinary file" : strerror(errno));
  return file;
}

static bool read_signature(const char *path, char signature[SIGNATURE_SIZE], Error *error) {
  FILE *file = image_file_open(path, error);
  if (!file) return false;
  bool ok = fread(signature, SIGNATURE_SIZE, 1, file) == 1 ||
            error_set(error, ERROR_INPUT, "%s: %s", path,
                      feof(file) ? "the file is empty or truncated" : strerror(errno));
  fclose(file);
  return ok;
}

static bool decode(Encoded file, const char *signature, Image *image, Error *error) {
  if (!memcmp(signature, "\x89P", SIGNATURE_SIZE)) return png_decode(file, image, error);
  if (!memcmp(signature, "\xff\xd8", SIGNATURE_SIZE)) return jpeg_decode(file, image, error);
  if (!memcmp(signature, "P2", SIGNATURE_SIZE) || !memcmp(signature, "P5", SIGNATURE_SIZE))
    return pgm_decode(file, image, error);
  static const char MARKED_PGM[] = "\xef\xbb\xbfP2"; // a text editor may put a byte order mark first
  size_t mark = strlen(MARKED_PGM) - SIGNATURE_SIZE;
  if (!strncmp((const char *)file.bytes, MARKED_PGM, strlen(MARKED_PGM)))
    return pgm_decode((Encoded){file.bytes + mark, file.size - mark, file.pixel_limit}, image, error);
  return tga_decode(file, image, error); // which has no signature
}

static bool open_within(ImageStream *stream, const char *path, int pixel_limit, Error *error) {
  *stream = (ImageStream){.path = path};
  char signature[SIGNATURE_SIZE];
  if (!read_signature(path, signature, error)) return false;
  if (is_tiff(signature)) {
    stream->tiff = tiff_reader_open(path, &stream->image, error);
    return stream->tiff || error_prefix(error, "%s", path);
  }
  FileContents contents;
  if (!file_read(path, (size_t)pixel_limit * FILE_BYTES_PER_PIXEL + FILE_EXTRA_BYTES, &contents, error))
    return false;
  Encoded file = {(const uint8_t *)contents.bytes, contents.size, pixel_limit};
  bool ok = decode(file, signature, &stream->image, error) || error_prefix(error, "%s", path);
  free(contents.bytes);
  return ok;
}

bool image_stream_open(ImageStream *stream, const char *path, Error *error) {
  return open_within(stream, path, IMAGE_PIXEL_LIMIT, error);
}

bool image_stream_colors(ImageStream *stream, Color *colors, Error *error) {
  const Image *image = &stream->image;
  int y = stream->next_row++;
  if (stream->tiff && !tiff_reader_row(stream->tiff, image, y, image->samples, error))
    return error_prefix(error, "%s", stream->path);
  if (colors) image_colors(image, image_row(image, stream->tiff ? 0 : y), image->width, colors);
  return true;
}

void image_stream_close(ImageStream *stream) {
  tiff_reader_close(stream->tiff);
  stream->tiff = NULL;
  image_destroy(&stream->image);
}

bool image_check(const char *path, int *width, int *height, Error *error) {
  PictureLabel label = picture_label_read(path, true);
  free(label.note);
  *width = label.width;
  *height = label.height;
  if (label.state == PICTURE_SEALED) return true;
  ImageStream stream;
  bool ok = image_stream_open(&stream, path, error);
  for (int y = 0; ok && y < stream.image.height; y++) ok = image_stream_colors(&stream, NULL, error);
  *width = ok ? stream.image.width : 0;
  *height = ok ? stream.image.height : 0;
  image_stream_close(&stream);
  return ok;
}

static bool hold_tiff(TiffReader *tiff, int pixel_limit, Image *image, Error *error) {
  if (!decode_check_size((uint32_t)image->width, (uint32_t)image->height, pixel_limit, error)) return false;
  image->samples = memory_resize(image->samples, (size_t)image->height, image_row_size(image));
  for (int y = 0; y < image->height; y++)
    if (!tiff_reader_row(tiff, image, y, image_row(image, y), error)) return false;
  return true;
}

bool image_read_within(const char *path, int pixel_limit, Image *image, Error *error) {
  ImageStream stream;
  bool ok = open_within(&stream, path, pixel_limit, error);
  if (ok && stream.tiff)
    ok = hold_tiff(stream.tiff, pixel_limit, &stream.image, error) || error_prefix(error, "%s", path);
  *image = ok ? stream.image : (Image){0};
  if (ok) stream.image.samples = NULL;
  image_stream_close(&stream);
  return ok;
}

bool image_read(const char *path, Image *image, Error *error) {
  return image_read_within(path, IMAGE_PIXEL_LIMIT, image, error);
}
