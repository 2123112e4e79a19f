#pragma once

// For loops over pixels or samples, which are much faster with wider vectors than every x86-64 has.
#ifdef __x86_64__
#define VECTORISED __attribute__((target_clones("avx2", "default")))
#else
#define VECTORISED
#endif
