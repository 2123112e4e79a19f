// Linked into every sanitized program. EGL unloads its driver on ending, and LeakSanitizer would then take
// what the driver's globals held for leaks. Keeping the driver needs no suppression, which could hide our
// own.
#include <dlfcn.h>

int dlclose(void *handle) {
  (void)handle;
  return 0;
}
