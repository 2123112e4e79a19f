#include "render/program.h"

#include <stdio.h>
#include <string.h>

#include "base/memory.h"

static const struct {
  const char *name, *text;
} FILES[] = {
#include "shaders.inc"
};

typedef ARRAY(char) Text;

static void append(Text *text, const char *more, size_t length) {
  memcpy(array_extend(text, (int)length), more, length);
}

// NOLINTNEXTLINE(misc-no-recursion): each file is expanded once, which bounds the depth.
static void expand(Text *text, const char *name, size_t name_length, bool included[]) {
  static const char DIRECTIVE[] = "#include \"";
  for (int i = 0; i < COUNT_OF(FILES); i++) {
    if (included[i] || strlen(FILES[i].name) != name_length || strncmp(FILES[i].name, name, name_length) != 0)
      continue;
    included[i] = true;
    const char *rest = FILES[i].text;
    for (const char *found = strstr(rest, DIRECTIVE); found; found = strstr(rest, DIRECTIVE)) {
      append(text, rest, (size_t)(found - rest));
      found += strlen(DIRECTIVE);
      size_t length = strcspn(found, "\"");
      expand(text, found, length, included);
      rest = found + length + 1;
    }
    append(text, rest, strlen(rest));
  }
}

char *program_source(const char *name, const char *defines) {
  static const char VERSION[] = "#version 430 core\n";
  bool included[COUNT_OF(FILES)] = {false};
  Text text = {0};
  append(&text, VERSION, strlen(VERSION));
  append(&text, defines, strlen(defines));
  expand(&text, name, strlen(name), included);
  append(&text, "", 1);
  return text.items;
}

static bool attach(GLuint program, GLenum stage, const char *name, const char *defines, Error *error) {
  char *source = program_source(name, defines), log[800];
  GLuint shader = glCreateShader(stage);
  glShaderSource(shader, 1, (const char *[]){source}, NULL);
  free(source);
  glCompileShader(shader);
  GLint compiled;
  glGetShaderiv(shader, GL_COMPILE_STATUS, &compiled);
  glGetShaderInfoLog(shader, sizeof log, NULL, log);
  glAttachShader(program, shader);
  glDeleteShader(shader);
  return compiled || error_set(error, ERROR_MACHINE, "the driver refused the shader %s: %s", name, log);
}

static bool link_stages(GLuint program, const char *name, Error *error) {
  glLinkProgram(program);
  GLint linked;
  char log[800];
  glGetProgramiv(program, GL_LINK_STATUS, &linked);
  glGetProgramInfoLog(program, sizeof log, NULL, log);
  return linked || error_set(error, ERROR_MACHINE, "the driver could not link the shader %s: %s", name, log);
}

GLuint program_create(const char *vertex_name, const char *fragment_name, const char *defines, Error *error) {
  GLuint program = glCreateProgram();
  if (attach(program, GL_VERTEX_SHADER, vertex_name, defines, error) &&
      attach(program, GL_FRAGMENT_SHADER, fragment_name, defines, error) &&
      link_stages(program, fragment_name, error))
    return program;
  glDeleteProgram(program);
  return 0;
}
