#include "scene/view.h"

Ray view_ray(const View *view, double x, double y) {
  Double3 across = double3_along(double3_scale(view->right, (x - view->shift[0]) / view->lens[0]), view->up,
                                 (y - view->shift[1]) / view->lens[1]);
  if (!view->parallel) return (Ray){view->eye, double3_add(view->forward, across)};
  Double3 direction =
      double3_along(double3_along(view->forward, view->right, -view->shear[0]), view->up, -view->shear[1]);
  return (Ray){double3_add(view->eye, across), direction};
}

Double3 view_project(const View *view, Double3 point) {
  Double3 offset = double3_sub(point, view->eye);
  Double3 place = double3(double3_dot(offset, view->right), double3_dot(offset, view->up),
                          double3_dot(offset, view->forward));
  for (int axis = 0; axis < 2; axis++) {
    double flat = view->parallel ? place.raw[axis] + view->shear[axis] * place.z : place.raw[axis] / place.z;
    place.raw[axis] = view->lens[axis] * flat + view->shift[axis];
  }
  return place;
}
