// Linked into every sanitized program, so that LeakSanitizer can live with our libraries and needs no
// suppression, which could hide a leak of our own.
#include <dlfcn.h>
#include <sanitizer/lsan_interface.h>

// EGL unloads its driver on ending, and what the driver's globals held would then be taken for leaks.
int dlclose(void *handle) {
  (void)handle;
  return 0;
}

// The runtime guesses at the bounds of a loaded library's thread-local block, and now and then crashes on it.
const char *__asan_default_options(void) { return "intercept_tls_get_addr=0"; }

// LLVM's OpenMP leaks a block whenever its team has to grow, so it grows once, unwatched, to more than tests
// ask.
__attribute__((constructor)) static void grow_team(void) {
  enum { THREADS = 16 };
  __lsan_disable();
#pragma omp parallel num_threads(THREADS)
  {
#pragma omp barrier
  } __lsan_enable();
}
