#include "cli/help.h"

#include <stdio.h>
#include <string.h>

enum { PAGE_COLUMNS = 100, HELP_COLUMN = 28 };

// Starts at `column`, and returns to `indent` on each new line.
static void print_wrapped(const char *text, int column, int indent) {
  for (int start = column; *text; text += *text == ' ') {
    int length = (int)strcspn(text, " \n");
    if (*text == '\n' || (column > start && column + 1 + length > PAGE_COLUMNS)) {
      printf("\n%*s", indent, "");
      column = start = indent;
    }
    if (length > 0) column += printf("%s%.*s", column > start ? " " : "", length, text);
    text += *text == '\n' ? 1 : length;
  }
  putchar('\n');
}

static void print_option(const Option *option) {
  int column = option->letter ? printf("  -%c, ", option->letter) : printf("      ");
  column += printf("--%s%s%s", option->name, option->value ? " " : "", option->value ? option->value : "");
  if (column + 2 > HELP_COLUMN) {
    putchar('\n');
    column = 0;
  }
  printf("%*s", HELP_COLUMN - column, "");
  print_wrapped(option->help, HELP_COLUMN, HELP_COLUMN);
}

void help_print_overview(void) {
  puts("Usage: relativity COMMAND [OPTIONS]\n\n"
       "Draws an endless lattice of Escher's impossible halls as etchings.\n\nCommands:");
  for (const Command *const *command = COMMANDS; *command; command++)
    printf("  %-10s %s\n", (*command)->name, (*command)->summary);
  puts("\nrelativity COMMAND --help gives a command's options and examples; --version gives the version.");
}

void help_print_command(const Command *command) {
  printf("Usage: relativity %s %s%s[OPTIONS]\n\n%s.\n", command->name,
         command->operands ? command->operands : "", command->operands ? " " : "", command->summary);
  if (command->description) {
    putchar('\n');
    print_wrapped(command->description, 0, 0);
  }
  puts("\nOptions:");
  OptionUses uses = command_options(command);
  array_each (use, &uses) print_option(use->option);
  array_free(&uses);
  puts("\nExamples:");
  for (const char *line = command->examples; *line; line += *line == '\n') {
    int length = (int)strcspn(line, "\n");
    printf("  %.*s\n", length, line);
    line += length;
  }
}
