#include <stdio.h>

#include "base/json.h"
#include "cli/command.h"
#include "scene/schema.h"

typedef struct {
  bool markdown;
} Options;

static const Option OPTIONS[] = {
    {"markdown", NULL, "print the keys as tables to read", READ(option_flag, Options, markdown)},
    {0},
};

static bool run(Call *call, Error *error) {
  (void)error;
  const Options *options = call->options;
  cJSON *schema = schema_create();
  char *text = options->markdown ? schema_reference(schema) : json_print(schema);
  fputs(text, stdout);
  free(text);
  cJSON_Delete(schema);
  return true;
}

const Command command_schema = {
    .name = "schema",
    .summary = "Print the JSON Schema of scene files",
    .description =
        "Name the saved schema in a scene's \"$schema\" key, and editors will complete and check its keys.",
    .examples = "relativity schema > scene.schema.json\n"
                "relativity schema --markdown\n",
    .options = OPTIONS,
    DEFAULTS(Options, .markdown = false),
    .run = run,
};
