// A checked scene: everything that decides what a frame shows.
#pragma once

#include <cjson/cJSON.h>

#include "base/error.h"
#include "base/memory.h"
#include "scene/camera.h"
#include "scene/prop.h"
#include "scene/sheet.h"
#include "scene/style.h"
#include "scene/view.h"
#include "world/world.h"

enum { SCENE_VERSION = 1, SCENE_FILE_LIMIT = 16 << 20, FRAME_LIMIT = 1000000, LIGHT_LIMIT = 16 };
enum { UNFOGGED_HALL_LIMIT = 1000 };

typedef enum { COLOR_TINTED, COLOR_RGB, COLOR_GRAY, COLOR_ALPHA, COLOR_BILEVEL } ColorMode;

// What the Sheet is worked out from. A number that is neither given nor implied is NAN.
typedef struct {
  int width, height;
  int paper;
  bool landscape;
  double width_mm, height_mm, dpi;
  double sheet_mm; // the trimmed sheet's shorter side, however it was sized
  double margin_mm, bleed_mm;
} SheetSize;

typedef struct {
  SheetSize size;
  Sheet sheet;
  ColorMode color;
  bool border, plate_mark, mirror, invert;
  double min_line_mm, min_gap_mm; // 0 for no limit
  double max_ink;                 // the most of any area that may be inked, up to 1
} ImageSettings;

// A lamp, or with a direction a beam. It fades to nothing at its radius.
typedef struct {
  Double3 position;
  Double3 direction; // zero for a lamp
  double angle;      // of a beam's cone, in degrees
  double radius;
  double strength; // negative darkens
} Light;

typedef enum { CELLS_GRID, CELLS_VORONOI } CellPattern;

// See CUBISM_KEYS for the units.
typedef struct {
  bool used;       // the strength is above 0 somewhere along the path
  double strength; // for keys that give none; draw with Moment.cubism
  CellPattern cells;
  double size, jitter;
  uint64_t seed;
  double displacement, rotation, lens;
  double border_mm, hatch_angle, spacing, tone, tint;
} Cubism;

typedef struct {
  cJSON *source; // as written, with the command line's changes
  const char *schema;
  int version;
  World world;
  ImageSettings image;
  Camera camera;
  Style style;
  Fog fog; // for keys that give none; draw with Moment.fog
  Cubism cubism;
  ARRAY(Light) lights;
  PropList props;
  double fps;
  double shutter; // the share of a frame for which it is open; 0 for no blur
  int frame_count;
  double loop_s; // the length of a looped film, or 0
} Scene;

// What changes along the path.
typedef struct {
  View view;
  double time_s; // the inhabitants' clock
  Fog fog;
  Double3 light; // towards the sun; unit length
  double exposure;
  double cubism; // its strength
} Moment;

// Checks `source` and takes it over, on failure too. Errors name the key, but not the file. There is
// nothing to destroy after a failure.
bool scene_create(Scene *scene, cJSON *source, Error *error);
// The same from JSON text, whose errors give a line and column.
bool scene_parse(Scene *scene, const char *text, size_t size, Error *error);
void scene_destroy(Scene *scene);

// Frames count from 0, and may be fractions, for the shutter.
Moment scene_moment(const Scene *scene, double frame);
