// The manual page and bash's completions, made from the commands' tables when the program is built.
#pragma once

void manual_print_page(void);
void manual_print_completion(void);
