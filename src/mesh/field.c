#include "mesh/field.h"

#include "base/vector.h"

static const float SPLINE_REACH = 1.5F;

static float spline(float distance) {
  float rest = glm_max(SPLINE_REACH - fabsf(distance), 0);
  return rest > 1 ? 0.75F - distance * distance : rest * rest / 2;
}

float field_at(const Field *field, float x, float y, float blur) {
  float reach = SPLINE_REACH * blur, scale = 1 / blur;
  int left = (int)ceilf(x - 0.5F - reach), right = (int)floorf(x - 0.5F + reach);
  int top = (int)ceilf(y - 0.5F - reach), bottom = (int)floorf(y - 0.5F + reach);
  double sum = 0, weights = 0;
  for (int row = top; row <= bottom; row++) {
    const float *values = field->values + (size_t)int_clamp(row, 0, field->height - 1) * (size_t)field->width;
    double row_weight = spline(((float)row + 0.5F - y) * scale);
    for (int column = left; column <= right; column++) {
      double weight = row_weight * spline(((float)column + 0.5F - x) * scale);
      sum += weight * values[int_clamp(column, 0, field->width - 1)];
      weights += weight;
    }
  }
  return (float)(sum / weights);
}
