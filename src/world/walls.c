#include "world/walls.h"

#include "world/chance.h"
#include "world/handbuilt/hall.h"

const char *const WALL_STYLE_NAMES[WALL_STYLE_COUNT + 1] = {"none",  "solid",   "arcade", "grand_arch",
                                                            "frame", "portals", NULL};

enum {
  GROUND = 1, // the first layer above the next wall
  MARGIN = 3, // between an opening's jambs or head and the wall's edge
  PIER = 3,   // between two openings
};

// A wall being drawn, as seen with one of its four edges at the bottom.
typedef struct {
  Wall *wall;
  Dice *dice;
  Direction side, up;
} Elevation;

static Elevation turned(Elevation view, int quarters) {
  for (; quarters > 0; quarters--)
    view.up =
        orientation_direction(orientation_from(view.up, direction_of(direction_axis(view.side), 1)), PLUS_X);
  return view;
}

// Adds an opening, unless it would come too near an edge or another opening.
static bool pierce(Elevation view, int left, int sill, int width, int height, int rise, bool oculus) {
  if (left < MARGIN || left + width > HALL_VOXELS - MARGIN || sill + height > HALL_VOXELS - MARGIN ||
      view.wall->opening_count == WALL_MAX_OPENINGS)
    return false;
  Orientation orientation = orientation_from(view.up, direction_of(direction_axis(view.side), 1));
  Box layer = wall_layer(view.side);
  Int3 low = int3_add(box_origin(layer, orientation), orientation_turn(orientation, int3(left, sill, 0)));
  Box box = box_between(low, int3_add(low, orientation_turn(orientation, int3(width, height, 1)))),
      near = box;
  for (Direction side = 0; side < DIRECTION_COUNT; side++) near = box_grown(near, side, PIER - (width < 10));
  for (int i = 0; i < view.wall->opening_count; i++)
    if (boxes_meet(near, view.wall->openings[i].box)) return false;
  view.wall->openings[view.wall->opening_count++] = (WallOpening){box, view.up, rise, oculus};
  return true;
}

static bool arch(Elevation view, int left, int sill, int width, int height) {
  return pierce(view, left, sill, width, height, width / 2, false);
}

static void arch_row(Elevation view, int count, int sill, int width, int height) {
  int pitch = width + PIER - (width < 10), length = (count - 1) * pitch + width;
  int left = dice_int(view.dice, MARGIN, HALL_VOXELS - MARGIN - length);
  for (int i = 0; i < count; i++) arch(view, left + i * pitch, sill, width, height);
}

// Arches that stand on the wall's other edges, wherever there is room.
static void portals(Elevation view, int count, int widest) {
  for (int tries = 0; count > 0 && tries < 12; tries++) {
    view = turned(view, 1);
    int width = 2 * dice_int(view.dice, 3, widest / 2), height = width + dice_int(view.dice, 2, 5);
    count -= arch(view, dice_int(view.dice, MARGIN, HALL_VOXELS - MARGIN - width), GROUND, width, height);
  }
}

static void arcade(Elevation view) {
  static const struct {
    int count, width, height;
  } ROWS[] = {{3, 8, 13}, {2, 12, 17}, {3, 8, 15}, {4, 6, 11}, {2, 14, 16}};
  int row = dice_int(view.dice, 0, COUNT_OF(ROWS) - 1), height = ROWS[row].height;
  arch_row(view, ROWS[row].count, GROUND, ROWS[row].width, height);
  if (dice_percent(view.dice, 35)) arch_row(view, dice_int(view.dice, 3, 4), height + 7, 6, 9);
  portals(view, 1, 12);
}

static void grand_arch(Elevation view) {
  int width = 2 * dice_int(view.dice, 9, 12), height = width + dice_int(view.dice, 0, 6);
  int left = dice_percent(view.dice, 50) ? MARGIN + 1 : HALL_VOXELS - MARGIN - 1 - width;
  arch(view, left, GROUND, width, height);
  portals(view, 1, 8);
}

static void frame(Elevation view) {
  int width = 2 * dice_int(view.dice, 10, 13), left = (HALL_VOXELS - width) / 2;
  if (dice_percent(view.dice, 55))
    pierce(view, left, left, width, width, width / 2, true);
  else
    pierce(view, left, GROUND, width, width + 4, width / 5, false);
}

static Dice wall_dice(const World *world, Int3 hall, Direction side) {
  if (direction_sign(side) > 0) hall = int3_add(hall, direction_step(side));
  return chance_dice(world, hall, CHANCE_WALL, direction_axis(side));
}

// Along each line of halls one wall in three is absent, and never two in a row. So every hall has a corner of
// three walls, and beyond a missing wall there is always another to see.
static bool is_absent(const World *world, Int3 hall, Direction side) {
  int axis = direction_axis(side), place = hall.raw[axis] + (direction_sign(side) > 0);
  hall.raw[axis] = 0;
  Dice line = chance_dice(world, hall, CHANCE_GAP, axis);
  place += dice_int(&line, 0, 2);
  int within = (place % 3 + 3) % 3;
  return within == (int)(hash_add(line.key, (uint32_t)(place - within)) >> 63);
}

static WallStyle draw_style(const World *world, Int3 hall, Direction side, Dice *dice) {
  static const WallStyle STYLES[] = {WALL_ARCADE,     WALL_ARCADE, WALL_ARCADE,  WALL_GRAND_ARCH,
                                     WALL_GRAND_ARCH, WALL_FRAME,  WALL_PORTALS, WALL_PORTALS};
  WallStyle drawn = STYLES[dice_int(dice, 0, COUNT_OF(STYLES) - 1)];
  if (is_absent(world, hall, side)) drawn = WALL_NONE;
  int given = hand_wall_style(world, hall, side);
  return given == WALL_AS_GENERATED ? drawn : (WallStyle)given;
}

WallStyle wall_style(const World *world, Int3 hall, Direction side) {
  Dice dice = wall_dice(world, hall, side);
  return draw_style(world, hall, side, &dice);
}

Wall wall_design(const World *world, Int3 hall, Direction side) {
  Dice dice = wall_dice(world, hall, side);
  Wall wall = {.style = draw_style(world, hall, side, &dice)};
  Elevation view = {&wall, &dice, side, direction_of((direction_axis(side) + 1) % 3, 1)};
  view = turned(view, dice_int(&dice, 0, 3));
  switch (wall.style) {
  case WALL_SOLID:
    hand_wall_pierce(world, hall, side, &wall);
    break;
  case WALL_ARCADE:
    arcade(view);
    break;
  case WALL_GRAND_ARCH:
    grand_arch(view);
    break;
  case WALL_FRAME:
    frame(view);
    break;
  case WALL_PORTALS:
    portals(view, 3, 16);
    break;
  default:
    return wall_absent(side);
  }
  return wall;
}
