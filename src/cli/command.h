// A command is one file, command_NAME.c, that defines `const Command command_NAME`. The build finds it, and
// its help, its part of the manual page and its completions all follow from that one table.
#pragma once

#include "cli/option.h"

// Options that mean the same in every command that takes them.
enum {
  TAKES_SEED = 1 << 0,   // --seed
  TAKES_SET = 1 << 1,    // --set
  TAKES_SIZE = 1 << 2,   // --size
  TAKES_ASSETS = 1 << 3, // --assets
  TAKES_OUTPUT = 1 << 4, // -o and --force
  TAKES_SCENE = TAKES_SEED | TAKES_SET | TAKES_SIZE,
};

// One run of a command. Whatever was not given is zero.
typedef struct {
  Texts operands;
  const char *seed;
  Texts sets;
  int size[2];
  const char *assets;
  const char *output;
  bool force;
  void *options; // the command's own, starting from its defaults
  bool found;    // the command sets this to exit with status 1
} Call;

typedef struct {
  const char *name;
  const char *operands; // as the usage line shows them: "REFERENCE NEW"
  int least_operands, most_operands;
  const char *summary;     // one short line, with no full stop
  const char *description; // sentences, which are wrapped to fit; may be NULL
  const char *examples;    // whole command lines, each ending in a newline
  unsigned takes;
  const Option *options; // ends with {0}; may be NULL
  const void *defaults;  // the struct that the options' offsets are into
  size_t defaults_size;
  bool (*run)(Call *call, Error *error); // on false the error is reported, and its kind is the exit status
} Command;

#define DEFAULTS(Type, ...) .defaults = &(const Type){__VA_ARGS__}, .defaults_size = sizeof(Type)

// In alphabetical order, ending with NULL.
extern const Command *const COMMANDS[];

// An option, and whether its offset is into the Call and not the command's own struct.
typedef struct {
  const Option *option;
  bool shared;
} OptionUse;
typedef ARRAY(OptionUse) OptionUses;

// The caller frees the list.
OptionUses command_options(const Command *command);

// Reads the arguments, of which the first is the command's name, and runs it. Gives the exit status.
int command_main(const Command *command, int count, char **arguments);
