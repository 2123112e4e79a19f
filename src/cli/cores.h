// How many threads to run.
#pragma once

// The least of what OpenMP sees (affinity and OMP_NUM_THREADS), a container's quota and a Slurm task's CPUs.
int cores_granted(void);
