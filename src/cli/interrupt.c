#include "cli/interrupt.h"

#include <signal.h>
#include <stdatomic.h>
#include <unistd.h>

enum { SIGNAL_STATUS_BASE = 128 };

static atomic_int caught, holds;

// Dying of the signal itself is what makes a shell stop the loop that ran us.
static void die(void) {
  signal(caught, SIG_DFL);
  raise(caught);
  _exit(SIGNAL_STATUS_BASE + caught); // a container's first process outlives its own signals
}

static void on_signal(int number) {
  caught = number;
  if (holds == 0) die();
}

void interrupt_watch(void) {
  struct sigaction action = {.sa_handler = on_signal, .sa_flags = SA_NODEFER};
  sigaction(SIGINT, &action, NULL);
  sigaction(SIGTERM, &action, NULL);
  struct sigaction hangup;
  sigaction(SIGHUP, NULL, &hangup);
  if (hangup.sa_handler != SIG_IGN) sigaction(SIGHUP, &action, NULL); // nohup ignores it
}

bool interrupt_hold(Error *error) {
  holds++;
  if (interrupt_check(error)) return true;
  interrupt_release();
  return false;
}

void interrupt_release(void) {
  if (--holds == 0 && caught) die();
}

bool interrupt_check(Error *error) { return !caught || error_set(error, ERROR_MACHINE, "interrupted"); }
