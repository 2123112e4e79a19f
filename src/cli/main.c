#include <errno.h>
#include <omp.h>
#include <signal.h>
#include <stdio.h>
#include <string.h>
#include <sys/resource.h>
#include <unistd.h>

#include "cli/command.h"
#include "cli/cores.h"
#include "cli/help.h"
#include "cli/interrupt.h"
#include "cli/manual.h"
#include "cli/report.h"

// Mesa and LLVM crash when an allocation fails. Any other crash goes on to take its usual course.
static void on_crash(int number) {
  static const char MESSAGE[] = "relativity: out of memory, under a limit such as ulimit -v\n";
  if (errno == ENOMEM && write(STDERR_FILENO, MESSAGE, sizeof MESSAGE - 1) != 0) _exit(ERROR_MACHINE);
  raise(number);
}

static void watch_memory_limit(void) {
  struct rlimit limit;
  if (getrlimit(RLIMIT_AS, &limit) != 0 || limit.rlim_cur == RLIM_INFINITY) return;
  struct sigaction action = {.sa_handler = on_crash, .sa_flags = (int)SA_RESETHAND};
  sigaction(SIGSEGV, &action, NULL);
  sigaction(SIGABRT, &action, NULL);
}

static void print_version(void) { puts("relativity " RELATIVITY_VERSION); }

static const struct {
  const char *option;
  void (*print)(void);
} PAGES[] = {
    {"--version", print_version}, {"--manual", manual_print_page}, {"--completion", manual_print_completion}};

static int dispatch(int count, char **arguments) {
  const char *word = count > 0 ? arguments[0] : "--help";
  for (int i = 0; i < COUNT_OF(PAGES); i++) {
    if (strcmp(word, PAGES[i].option) != 0) continue;
    PAGES[i].print();
    return 0;
  }
  bool help = strcmp(word, "--help") == 0 || strcmp(word, "-h") == 0 || strcmp(word, "help") == 0;
  if (help && count < 2) {
    help_print_overview();
    return count > 0 ? 0 : ERROR_INPUT;
  }
  const char *name = arguments[help];
  for (const Command *const *command = COMMANDS; *command; command++) {
    if (strcmp(name, (*command)->name) != 0) continue;
    if (!help) return command_main(*command, count, arguments);
    help_print_command(*command);
    return 0;
  }
  report("unknown command %s (see relativity --help)", name);
  return ERROR_INPUT;
}

int main(int count, char **arguments) {
  // A closed pipe or a limit on file size is then a failed write, which is cleared up and reported.
  signal(SIGPIPE, SIG_IGN);
  signal(SIGXFSZ, SIG_IGN);
  interrupt_watch();
  watch_memory_limit();
  omp_set_num_threads(cores_granted());
  int status = dispatch(count - 1, arguments + 1);
  if (fflush(stdout) == 0 && !ferror(stdout)) return status;
  if (errno != EPIPE) report("cannot write to standard output: %s", strerror(errno));
  return ERROR_MACHINE;
}
