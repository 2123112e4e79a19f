#include <stdio.h>

#include "cli/command.h"
#include "render/device.h"

static bool run(Call *call, Error *error) {
  (void)call;
  DeviceInfo devices[DEVICE_LIMIT];
  int count = 0;
  if (!device_list(devices, &count, error)) return false;
  bool any = false;
  for (int i = 0; i < count; i++) {
    const DeviceInfo *device = &devices[i];
    if (device->usable)
      printf("%d  %s  %s, OpenGL %s\n", i, device->software ? "cpu" : "gpu", device->renderer,
             device->version);
    else
      printf("%d  not usable: %s\n", i, device->renderer);
    any |= device->usable;
  }
  return any || error_set(error, ERROR_MACHINE,
                          "no EGL device can draw; install Mesa's (libegl-mesa0 and "
                          "libgl1-mesa-dri) or your GPU's driver");
}

const Command command_devices = {
    .name = "devices",
    .summary = "List the EGL devices that can draw",
    .description = "The number on each line is the one that render's --device takes.",
    .examples = "relativity devices\n",
    .run = run,
};
