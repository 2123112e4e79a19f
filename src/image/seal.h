// A seal is a checksum of all the bytes of a file that come before it. Editors drop it or make it false, so
// a picture that has a true one is whole and has not been retouched. In a PNG it is a private chunk, the
// last before IEND; in a TIFF it is the last eight bytes, to which nothing points.
#pragma once

#include <stdbool.h>
#include <stdint.h>
#include <sys/types.h>

#include "image/picture_format.h"

enum { SEAL_BYTES = 8 };

// The seal of a file's first `length` bytes.
bool seal_compute(int descriptor, off_t length, uint8_t seal[SEAL_BYTES]);

bool seal_holds(int descriptor, Container container);
