#include "image/tiff_open.h"

static int ignore(TIFF *tiff, void *context, const char *module, const char *format, va_list arguments) {
  (void)tiff, (void)context, (void)module, (void)format, (void)arguments;
  return 1;
}

TIFF *tiff_open_descriptor(int descriptor, const char *mode) {
  TIFFOpenOptions *options = TIFFOpenOptionsAlloc();
  if (!options) return NULL;
  TIFFOpenOptionsSetErrorHandlerExtR(options, ignore, NULL);
  TIFFOpenOptionsSetWarningHandlerExtR(options, ignore, NULL);
  TIFF *tiff = TIFFFdOpenExt(descriptor, "picture", mode, options);
  TIFFOpenOptionsFree(options);
  return tiff;
}
