#include "cli/cores.h"

#include <math.h>
#include <omp.h>
#include <stdlib.h>

#include "base/file.h"
#include "cli/option.h"

enum { LARGEST_QUOTA_FILE = 256 };

// The file holds "QUOTA PERIOD", with "max" for no quota.
static double container_cores(void) {
  FileContents file;
  double time[2];
  bool limited = file_read("/sys/fs/cgroup/cpu.max", LARGEST_QUOTA_FILE, &file, &(Error){0}) &&
                 option_scan(file.bytes, " ", time);
  free(file.bytes);
  return limited ? ceil(time[0] / time[1]) : INFINITY;
}

// Slurm confines a task to its CPUs only where a site has set that up.
static double slurm_cores(void) {
  const char *text = getenv("SLURM_CPUS_PER_TASK");
  if (!text) text = getenv("SLURM_CPUS_ON_NODE");
  double cores = 0;
  return text && option_scan(text, "", &cores) ? cores : INFINITY;
}

int cores_granted(void) {
  return (int)fmax(1, fmin(omp_get_max_threads(), fmin(container_cores(), slurm_cores())));
}
