// cmocka, with the headers that must come before it.
#pragma once

#include <math.h>
#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>
#include <stdint.h>

#include <cmocka.h>

#define TEST(name) static void name(void **state __attribute__((unused)))

#define assert_near(value, wanted, tolerance)                                                                \
  do {                                                                                                       \
    double got_ = (value), wanted_ = (wanted);                                                               \
    if (!(fabs(got_ - wanted_) <= (tolerance))) fail_msg("%s is %.9g, not %.9g", #value, got_, wanted_);     \
  } while (0)
