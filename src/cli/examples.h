// The example scenes, which lie at a fixed place from the program, installed or not.
#pragma once

// The path of the example called "NAME", "NAME.json" or "scenes/NAME.json", or NULL. The caller frees it.
char *examples_find(const char *name);
