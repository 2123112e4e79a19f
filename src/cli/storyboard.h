// render --sheet: a path's frames, small, on one page.
#pragma once

#include "cli/command.h"

// The call's options are an Order.
bool storyboard_write(const Call *call, Error *error);
