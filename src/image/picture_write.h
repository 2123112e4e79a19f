// Writes a PNG or a TIFF from the top row down, holding only a strip of it in memory.
#pragma once

#include "base/error.h"
#include "image/picture_format.h"

typedef struct PictureWriter PictureWriter;

// Refuses what the container cannot hold.
bool picture_write_check(const char *path, const PictureFormat *format, Error *error);

// Copies the format and its note.
PictureWriter *picture_write_open(const char *path, const PictureFormat *format, Error *error);

// Fill in the row that the first gives, and then call the second.
uint8_t *picture_write_row(PictureWriter *writer);
bool picture_write_advance(PictureWriter *writer, Error *error);

// The file appears only now, and only if `keep`. False if it did not. Takes NULL.
bool picture_write_close(PictureWriter *writer, bool keep, Error *error);

// All of the above, for rows that are in memory with no gaps between them.
bool picture_write(const char *path, const PictureFormat *format, const uint8_t *pixels, Error *error);
