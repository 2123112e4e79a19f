// SIGINT, SIGTERM and SIGHUP end the program at once, unless a temporary file is open: then they end it as
// soon as the last such file is gone.
#pragma once

#include "base/error.h"

void interrupt_watch(void);

// Hold before making a temporary file, and release when it is gone. After a signal a hold fails, and is not
// to be released.
bool interrupt_hold(Error *error);
void interrupt_release(void);

// Fails after a signal. Whoever has a hold calls it often.
bool interrupt_check(Error *error);
