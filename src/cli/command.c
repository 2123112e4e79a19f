#include "cli/command.h"

#include <getopt.h>
#include <stdio.h>
#include <string.h>

#include "cli/help.h"
#include "cli/report.h"
#include "scene/sheet.h"
#include "scene/source.h"

#define COMMAND(name) extern const Command command_##name;
#include "commands.inc"
#undef COMMAND

#define COMMAND(name) &command_##name,
const Command *const COMMANDS[] = {
#include "commands.inc"
    NULL};

enum { FIRST_LONG_CODE = 256 };

static const struct {
  unsigned flag;
  Option option;
} SHARED[] = {
    {TAKES_OUTPUT, {"output", "FILE", "where to write", READ(option_text, Call, output), .letter = 'o'}},
    {TAKES_OUTPUT,
     {"force", NULL, "replace files that would otherwise be kept", READ(option_flag, Call, force)}},
    {TAKES_SEED, {"seed", "N", "which halls: a whole number or any word", READ(option_text, Call, seed)}},
    {TAKES_SET,
     {"set", "KEY=VALUE", "change the scene, as in camera.path[0].fov=70; may be repeated",
      READ(option_texts, Call, sets)}},
    {TAKES_SIZE,
     {"size", "WxH", "the picture's size in pixels", READ(option_size, Call, size), .low = 1,
      .high = SHEET_LIMIT_PX}},
    {TAKES_ASSETS,
     {"assets", "DIR", "the folder in which the props' files are found", READ(option_text, Call, assets)}},
};

static const Option HELP = {"help", NULL, "show this help", .letter = 'h'};

OptionUses command_options(const Command *command) {
  OptionUses uses = {0};
  for (int i = 0; i < COUNT_OF(SHARED); i++)
    if (command->takes & SHARED[i].flag) array_push(&uses, {&SHARED[i].option, true});
  for (const Option *option = command->options; option && option->name; option++)
    array_push(&uses, {option, false});
  array_push(&uses, {&HELP, true});
  return uses;
}

static int code_of(const OptionUses *uses, const OptionUse *use) {
  return use->option->letter ? use->option->letter : FIRST_LONG_CODE + (int)(use - uses->items);
}

static void *target_of(const OptionUse *use, Call *call) {
  return (char *)(use->shared ? call : call->options) + use->option->offset;
}

// People try a scene's key as an option: --paper A2.
static bool refuse_option(const Command *command, const char *word, Error *error) {
  char *name = memory_format("%.*s", (int)strcspn(word + 2, "="), word + 2);
  char *path = command->takes & TAKES_SET ? source_find_path(name) : NULL;
  if (path)
    error_set(error, ERROR_INPUT, "--%s is not an option; write --set %s=VALUE", name, path);
  else
    error_set(error, ERROR_INPUT, "unknown or ambiguous option %s", word);
  free(path);
  free(name);
  return false;
}

// `code` is what getopt_long returned, and `word` the last argument that it read.
static bool take_option(const Command *command, const OptionUses *uses, int code, const char *word,
                        Call *call, Error *error) {
  if (code == ':') return error_set(error, ERROR_INPUT, "%s needs a value", word);
  array_each (use, uses) {
    const Option *option = use->option;
    if (code == '?' && optopt == code_of(uses, use))
      return error_set(error, ERROR_INPUT, "--%s takes no value", option->name);
    if (code == code_of(uses, use))
      return option->read(option, optarg, target_of(use, call), error) ||
             error_prefix(error, "--%s %.100s", option->name, optarg);
  }
  if (optopt) return error_set(error, ERROR_INPUT, "unknown option -%c", optopt);
  return refuse_option(command, word, error);
}

static bool read_options(const Command *command, const OptionUses *uses, int count, char **arguments,
                         Call *call, bool *help, Error *error) {
  struct option *longs = memory_new((size_t)uses->count + 1, sizeof *longs);
  char *shorts = memory_new(2 * (size_t)uses->count + 2, 1);
  char *end = stpcpy(shorts, ":");
  array_each (use, uses) {
    const Option *option = use->option;
    longs[use - uses->items] = (struct option){option->name, option->value != NULL, NULL, code_of(uses, use)};
    if (option->letter) *end++ = option->letter;
    if (option->letter && option->value) *end++ = ':';
  }
  bool ok = true;
  while (ok && !*help) {
    int code = getopt_long(count, arguments, shorts, longs, NULL);
    if (code == -1) break;
    *help = code == HELP.letter;
    ok = *help || take_option(command, uses, code, arguments[optind - 1], call, error);
  }
  for (int i = optind; i < count; i++) array_push(&call->operands, arguments[i]);
  free(shorts);
  free(longs);
  return ok;
}

static bool check_operands(const Command *command, const Call *call, Error *error) {
  const Texts *operands = &call->operands;
  if (operands->count < command->least_operands)
    return error_set(error, ERROR_INPUT, "%s needs %s", command->name, command->operands);
  if (operands->items && operands->count > command->most_operands)
    return error_set(error, ERROR_INPUT, "unexpected argument %s%s", operands->items[command->most_operands],
                     command->takes & TAKES_OUTPUT && !call->output ? "; to write there, put -o before it"
                                                                    : "");
  return true;
}

int command_main(const Command *command, int count, char **arguments) {
  Call call = {.options = memory_new(command->defaults_size, 1)};
  if (command->defaults) memcpy(call.options, command->defaults, command->defaults_size);
  OptionUses uses = command_options(command);
  Error error = {0};
  bool help = false;
  int status = 0;
  if (!read_options(command, &uses, count, arguments, &call, &help, &error) ||
      (!help && !check_operands(command, &call, &error))) {
    report("%s (see relativity %s --help)", error.message, command->name);
    status = ERROR_INPUT;
  } else if (help) {
    help_print_command(command);
  } else if (command->run(&call, &error)) {
    status = call.found;
  } else {
    status = report_error(&error);
  }
  array_each (use, &uses) {
    if (use->option->read == option_texts) array_free((Texts *)target_of(use, &call));
  }
  array_free(&uses);
  array_free(&call.operands);
  free(call.options);
  return status;
}
