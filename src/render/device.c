#include "render/device.h"

#include <omp.h>
#include <stdio.h>
#include <string.h>

#include <epoxy/egl.h>
#include <epoxy/gl.h>

#include "base/memory.h"
#include "render/context.h"

struct Device {
  EGLDisplay display;
  DeviceInfo info;
};

bool context_create(Context *context, const Device *device, Error *error) {
  static const EGLint WANTED[] = {EGL_CONTEXT_MAJOR_VERSION, 4, EGL_CONTEXT_MINOR_VERSION, 3, EGL_NONE};
  *context = (Context){.display = device->display};
  if (eglBindAPI(EGL_OPENGL_API))
    context->handle = eglCreateContext(device->display, EGL_NO_CONFIG_KHR, EGL_NO_CONTEXT, WANTED);
  if (context->handle && eglMakeCurrent(device->display, EGL_NO_SURFACE, EGL_NO_SURFACE, context->handle))
    return true;
  error_set(error, ERROR_MACHINE, "no OpenGL 4.3 context (EGL error 0x%x)", eglGetError());
  context_destroy(context);
  return false;
}

void context_destroy(Context *context) {
  if (!context->handle) return;
  eglMakeCurrent(context->display, EGL_NO_SURFACE, EGL_NO_SURFACE, EGL_NO_CONTEXT);
  eglDestroyContext(context->display, context->handle);
  eglReleaseThread();
  context->handle = NULL;
}

bool context_check(Error *error) {
  GLenum fault = glGetError();
  if (fault == GL_OUT_OF_MEMORY)
    return error_set(error, ERROR_MACHINE,
                     "OpenGL is out of memory; try a smaller --tile or fewer --threads");
  return fault == GL_NO_ERROR || error_set(error, ERROR_MACHINE, "OpenGL error 0x%x", fault);
}

static bool find_handles(EGLDeviceEXT handles[DEVICE_LIMIT], int *count, Error *error) {
  *count = 0;
  if (epoxy_has_egl() && epoxy_has_egl_extension(EGL_NO_DISPLAY, "EGL_EXT_platform_device") &&
      eglQueryDevicesEXT(DEVICE_LIMIT, handles, count) && *count > 0)
    return true;
  return error_set(error, ERROR_MACHINE,
                   "no EGL device was found; install a GPU's EGL driver, or Mesa (libegl1, libegl-mesa0 and "
                   "libgl1-mesa-dri)");
}

// Some listed devices cannot be opened, and only trying tells. On failure the info holds the reason.
static bool start(Device *device, EGLDeviceEXT handle) {
  *device = (Device){.display = eglGetPlatformDisplayEXT(EGL_PLATFORM_DEVICE_EXT, handle, NULL)};
  DeviceInfo *info = &device->info;
  if (!device->display || !eglInitialize(device->display, NULL, NULL)) {
    snprintf(info->renderer, sizeof info->renderer, "cannot be opened (EGL error 0x%x)", eglGetError());
    return false;
  }
  Context context;
  Error error;
  if (!context_create(&context, device, &error)) {
    snprintf(info->renderer, sizeof info->renderer, "%.100s", error.message);
    eglTerminate(device->display);
    return false;
  }
  snprintf(info->renderer, sizeof info->renderer, "%s", (const char *)glGetString(GL_RENDERER));
  snprintf(info->version, sizeof info->version, "%s", (const char *)glGetString(GL_VERSION));
  info->software = strstr(info->renderer, "llvmpipe") != NULL;
  info->usable = true;
  context_destroy(&context);
  return true;
}

bool device_list(DeviceInfo devices[DEVICE_LIMIT], int *count, Error *error) {
  EGLDeviceEXT handles[DEVICE_LIMIT];
  if (!find_handles(handles, count, error)) return false;
  for (int i = 0; i < *count; i++) {
    Device device;
    if (start(&device, handles[i])) eglTerminate(device.display);
    devices[i] = device.info;
  }
  return true;
}

static bool start_first(Device *device, const EGLDeviceEXT *handles, int count, bool software) {
  for (int i = 0; i < count; i++) {
    const char *extensions = eglQueryDeviceStringEXT(handles[i], EGL_EXTENSIONS);
    bool listed_as_software = extensions && epoxy_extension_in_string(extensions, "EGL_MESA_device_software");
    if (listed_as_software != software || !start(device, handles[i])) continue;
    if (device->info.software == software) return true;
    eglTerminate(device->display);
  }
  return false;
}

static bool start_chosen(Device *device, int choice, Error *error) {
  EGLDeviceEXT handles[DEVICE_LIMIT];
  int count;
  if (!find_handles(handles, &count, error)) return false;
  if (choice >= count)
    return error_set(error, ERROR_MACHINE, "there is no device %d; `relativity devices` lists them", choice);
  if (choice >= 0)
    return start(device, handles[choice]) ||
           error_set(error, ERROR_MACHINE, "device %d: %s", choice, device->info.renderer);
  if (choice != DEVICE_CPU && start_first(device, handles, count, false)) return true;
  if (choice != DEVICE_GPU && start_first(device, handles, count, true)) return true;
  return error_set(
      error, ERROR_MACHINE,
      "no %s with OpenGL 4.3 could be opened through EGL; `relativity devices` lists what was found",
      choice == DEVICE_GPU   ? "GPU"
      : choice == DEVICE_CPU ? "software renderer"
                             : "device");
}

Device *device_open(int choice, Error *error) {
  // Without threads of its own, llvmpipe lets only one context rasterise at a time.
  char threads[16];
  snprintf(threads, sizeof threads, "%d", omp_get_max_threads() > 1 ? omp_get_max_threads() : 0);
  setenv("LP_NUM_THREADS", threads, true);
  // Mesa 22.3 hands back shaders that it cached for another vector width, and they overrun their buffers.
  if (getenv("LP_NATIVE_VECTOR_WIDTH")) setenv("MESA_SHADER_CACHE_DISABLE", "true", false);
  Device *device = memory_new(1, sizeof *device);
  if (start_chosen(device, choice, error)) return device;
  free(device);
  return NULL;
}

void device_close(Device *device) {
  if (device) eglTerminate(device->display);
  free(device);
}

const DeviceInfo *device_info(const Device *device) { return &device->info; }
