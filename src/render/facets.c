#include "render/facets.h"

static Viewer viewer_of(const Facets *facets, const View *view) {
  return viewer_create(view, world_hall_at(facets->moment.view.eye), facets->sheet, facets->area,
                       facets->moment.fog.end);
}

void facets_begin(Facets *facets, const Cubism *cubism, const Moment *moment, const Sheet *sheet, Rect area) {
  facets_destroy(facets);
  *facets = (Facets){.cubism = cubism, .sheet = sheet, .moment = *moment, .area = area};
  Viewer main_viewer = viewer_of(facets, &moment->view);
  if (cubism->used)
    main_viewer.slack = (float)cells_slack(cubism, moment->cubism, fmin(moment->fog.end, FOG_LIMIT_M));
  array_push(&facets->list, (Facet){main_viewer, cell_manner(cubism, int3(0, 0, 0), 0)});
}

void facets_destroy(Facets *facets) {
  array_free(&facets->list);
  index_destroy(&facets->places);
}

Facet facets_make(const Facets *facets, Int3 cell) {
  View view = cell_view(facets->cubism, cell, &facets->moment.view, facets->moment.cubism);
  return (Facet){viewer_of(facets, &view), cell_manner(facets->cubism, cell, facets->moment.cubism)};
}

int facets_place(Facets *facets, Int3 cell, const Facet *facet) {
  int *place = index_obtain(&facets->places, cell, sizeof *place);
  if (*place || facets->moment.cubism == 0 || facets->list.count == FACET_LIMIT) return *place;
  *place = facets->list.count;
  array_push(&facets->list, *facet);
  return *place;
}
