// The two halves of the export command.
#pragma once

#include "cli/command.h"
#include "cli/option_halls.h"
#include "mesh/sculpt_pack.h"

typedef struct {
  HallBox halls;
  bool props;
  int frame; // -1 when not given

  bool sculpt;
  SculptGrid grid;
  int dentils, steps;
  Double3 box; // NAN when not given
  double gap;
} ExportOptions;

bool export_geometry(const Call *call, Error *error);
bool export_sculpt(const Call *call, Error *error);
