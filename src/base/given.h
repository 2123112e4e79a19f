// Scenes and options leave a number NAN when it is not given.
#pragma once

#include <math.h>

static inline double given_or(double given, double otherwise) { return isnan(given) ? otherwise : given; }
