#include "cli/option_halls.h"

#include <string.h>

#include "scene/key.h"
#include "world/world.h"

bool option_halls(const Option *option, const char *text, void *target, Error *error) {
  (void)option;
  double numbers[6] = {0};
  bool two = strchr(text, ':') != NULL;
  const char *rest = option_scan(text, two ? ",,:,," : ",,", numbers);
  if (!rest || *rest)
    return error_set(error, ERROR_INPUT, "expected a hall X,Y,Z or two corners X,Y,Z:X,Y,Z");
  for (int i = 0; i < COUNT_OF(numbers); i++)
    if (numbers[i] != floor(numbers[i]) || fabs(numbers[i]) > COORDINATE_LIMIT_M / HALL_M)
      return error_set(error, ERROR_INPUT, "halls are whole numbers within the limit of %.0f",
                       COORDINATE_LIMIT_M / HALL_M);
  HallBox *box = target;
  box->given = true;
  for (int axis = 0; axis < 3; axis++) {
    box->first.raw[axis] = (int)fmin(numbers[axis], numbers[axis + 3 * two]);
    box->last.raw[axis] = (int)fmax(numbers[axis], numbers[axis + 3 * two]);
  }
  return true;
}

static Int3 size_of(HallBox box) { return int3_add(int3_sub(box.last, box.first), int3(1, 1, 1)); }

double hall_box_count(HallBox box) {
  Int3 size = size_of(box);
  return (double)size.x * size.y * size.z;
}

Int3 hall_box_at(HallBox box, int index) {
  Int3 size = size_of(box);
  return int3_add(box.first, int3(index % size.x, index / size.x % size.y, index / size.x / size.y));
}
