#include "cli/manual.h"

#include <ctype.h>
#include <stdio.h>
#include <string.h>

#include "cli/command.h"

// As roff, with `newline` at the end of each of its lines.
static void print_roff(const char *text, const char *newline) {
  for (fputs("\\&", stdout); *text; text++) {
    if (*text == '-' || *text == '\\')
      printf("\\%c", *text == '-' ? '-' : 'e');
    else if (*text == '\'')
      fputs("\\(aq", stdout);
    else if (*text != '\n')
      putchar(*text);
    else if (text[1])
      printf("%s\\&", newline);
  }
  putchar('\n');
}

static void print_section(const Command *command) {
  printf(".SS relativity %s %s\n%s.\n", command->name, command->operands ? command->operands : "",
         command->summary);
  if (command->description) print_roff(command->description, "\n.PP\n");
  OptionUses uses = command_options(command);
  array_each (use, &uses) {
    const Option *option = use->option;
    if (!option->read) continue;
    fputs(".TP\n\\fB", stdout);
    if (option->letter) printf("\\-%c, ", option->letter);
    char *form = memory_format("--%s %s", option->name, option->value ? option->value : "");
    print_roff(form, "");
    free(form);
    fputs("\\fR", stdout);
    print_roff(option->help, "\n");
  }
  array_free(&uses);
  puts(".PP\n.EX");
  print_roff(command->examples, "\n");
  puts(".EE");
}

void manual_print_page(void) {
  puts(".TH RELATIVITY 1 \"\" \"relativity " RELATIVITY_VERSION "\"\n"
       ".SH NAME\nrelativity \\- draw Escher's impossible halls as etchings\n"
       ".SH SYNOPSIS\n.B relativity\n.I COMMAND\n.RI [ OPTIONS ]\n"
       ".SH DESCRIPTION\n"
       "Draws an endless lattice of halls from a seed and a camera path, on a GPU or on the CPU, with no "
       "display.\n"
       "A SCENE is a JSON file, a picture made by render, or the name of an example, such as flythrough.\n"
       "Data goes to standard output; progress and messages go to standard error.\n"
       "Every command takes \\fB\\-\\-help\\fR.\n"
       ".SH COMMANDS");
  for (const Command *const *command = COMMANDS; *command; command++) print_section(*command);
  puts(".SH EXIT STATUS\n.TP\n0\nDone.\n.TP\n1\ncompare or check found something.\n"
       ".TP\n2\nBad input or usage.\n.TP\n3\nThe machine failed: no EGL, a full disk.\n"
       ".SH FILES\n.TP\n.I PREFIX/share/relativity/scenes\nThe examples.\n"
       ".TP\n.I PREFIX/share/doc/relativity\nThe manual, with the reference for scenes.");
}

// The lower-case words of a value like "N|gpu|cpu".
static void print_choices(const Command *command, const Option *option) {
  printf("  %s:--%s) words='", command->name, option->name);
  for (const char *word = option->value; *word; word += *word == '|') {
    int length = (int)strcspn(word, "|");
    if (islower((unsigned char)*word)) printf("%.*s ", length, word);
    word += length;
  }
  puts("' ;;");
}

static void print_cases(const Command *command) {
  OptionUses uses = command_options(command);
  array_each (use, &uses) {
    if (use->option->value && strchr(use->option->value, '|')) print_choices(command, use->option);
  }
  printf("  %s:*) [[ $word == -* ]] && words='", command->name);
  array_each (use, &uses) printf("--%s ", use->option->name);
  puts("' ;;");
  array_free(&uses);
}

void manual_print_completion(void) {
  fputs("# shellcheck shell=bash\n_relativity() {\n  local word=$2 words=\n  ((COMP_CWORD > 1)) || words='",
        stdout);
  for (const Command *const *command = COMMANDS; *command; command++) printf("%s ", (*command)->name);
  puts("--help --version'\n  case ${COMP_WORDS[1]}:$3 in");
  for (const Command *const *command = COMMANDS; *command; command++) print_cases(*command);
  puts("  esac\n  mapfile -t COMPREPLY < <(compgen -W \"$words\" -- \"$word\" || :)\n}\n"
       "complete -o default -F _relativity relativity");
}
