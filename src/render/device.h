// The EGL devices that can draw without a display.
#pragma once

#include "base/error.h"

enum { DEVICE_LIMIT = 32 };

// A choice of device is one of these or an index into device_list().
enum { DEVICE_BEST = -1, DEVICE_GPU = -2, DEVICE_CPU = -3 };

typedef struct {
  bool usable;
  bool software;
  char renderer[160]; // OpenGL's name for it or, when it is not usable, the reason
  char version[96];   // OpenGL's version, with the driver's
} DeviceInfo;

typedef struct Device Device;

bool device_list(DeviceInfo devices[DEVICE_LIMIT], int *count, Error *error);

// llvmpipe is given as many threads as OpenMP has. That is set through the environment, so open the device
// before starting threads.
Device *device_open(int choice, Error *error);
void device_close(Device *device);

const DeviceInfo *device_info(const Device *device);
