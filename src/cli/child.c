#include "cli/child.h"

#include <errno.h>
#include <fcntl.h>
#include <signal.h>
#include <spawn.h>
#include <stdio.h>
#include <string.h>
#include <sys/mman.h>
#include <sys/wait.h>
#include <unistd.h>

#include "cli/interrupt.h"

enum { POLL_US = 5000, LAST_WORDS_BYTES = 500 };

bool child_start(Child *child, char *const *arguments, Error *error) {
  int ends[2] = {-1, -1};
  *child = (Child){.messages = memfd_create("messages", MFD_CLOEXEC)};
  snprintf(child->name, sizeof child->name, "%s", arguments[0]);
  int failure = child->messages < 0 || pipe2(ends, O_CLOEXEC) != 0 ? errno : 0;
  if (!failure) {
    posix_spawn_file_actions_t actions;
    posix_spawn_file_actions_init(&actions);
    posix_spawn_file_actions_adddup2(&actions, ends[0], STDIN_FILENO);
    posix_spawn_file_actions_adddup2(&actions, child->messages, STDOUT_FILENO);
    posix_spawn_file_actions_adddup2(&actions, child->messages, STDERR_FILENO);
    failure = posix_spawnp(&child->id, arguments[0], &actions, NULL, arguments, environ);
    posix_spawn_file_actions_destroy(&actions);
  }
  close(ends[0]);
  child->input = ends[1];
  if (!failure) return true;
  close(child->input);
  close(child->messages);
  return error_set(error, ERROR_MACHINE, "cannot run %s: %s", child->name, strerror(failure));
}

bool child_feed(Child *child, const void *bytes, size_t size, Error *error) {
  for (size_t done = 0; done < size;) {
    if (!interrupt_check(error)) return false;
    ssize_t written = write(child->input, (const char *)bytes + done, size - done);
    if (written > 0) done += (size_t)written;
    child->hung_up = written < 0 && errno != EINTR;
    if (child->hung_up) return error_set(error, ERROR_MACHINE, "%s stopped reading", child->name);
  }
  return true;
}

static bool explain(const Child *child, int status, Error *error) {
  if (WIFSIGNALED(status))
    return error_set(error, ERROR_MACHINE, "%s died: %s", child->name, strsignal(WTERMSIG(status)));
  char words[LAST_WORDS_BYTES + 1] = "";
  off_t start = lseek(child->messages, 0, SEEK_END) - LAST_WORDS_BYTES;
  ssize_t length = pread(child->messages, words, LAST_WORDS_BYTES, start > 0 ? start : 0);
  if (length > 0 && words[length - 1] == '\n') words[length - 1] = 0;
  return error_set(error, ERROR_MACHINE, "%s failed with status %d%s%s", child->name, WEXITSTATUS(status),
                   *words ? ": " : "", words);
}

bool child_finish(Child *child, bool fed, Error *error) {
  close(child->input);
  int status = 0;
  bool patient = fed || child->hung_up;
  while (patient && waitpid(child->id, &status, WNOHANG) == 0) {
    patient = interrupt_check(error);
    usleep(POLL_US);
  }
  if (!patient) {
    kill(child->id, SIGKILL);
    waitpid(child->id, NULL, 0);
  }
  bool ok = patient && (status == 0 ? fed : explain(child, status, error));
  close(child->messages);
  return ok;
}
