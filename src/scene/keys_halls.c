// Hand-built halls.
#include "scene/keys.h"
#include "world/handbuilt/hall.h"

#define HALL_LIMIT (COORDINATE_LIMIT_M / HALL_M)

// Rows that several kinds of object share.
#define PLACE(Struct, field)                                                                                 \
  &KEY_NUMBER, offsetof(Struct, field), .count = 3, .low = 0, .high = HALL_M, .required = true
#define AXIS(Struct, field) FIELD(KEY_CHOICE, Struct, field), .choices = DIRECTION_NAMES
#define SIZE(field) FIELD(KEY_NUMBER, HandPiece, field), .low = 0.01, .high = HALL_M
#define NAME(Struct)                                                                                         \
  { "name", FIELD(KEY_TEXT, Struct, name), "what messages call it" }
#define CORNERS(Struct)                                                                                      \
  {"from", PLACE(Struct, from), .help = "one corner, in metres from the hall's lowest"}, {                   \
    "to", PLACE(Struct, to), .help = "the opposite corner"                                                   \
  }
#define UP(Struct)                                                                                           \
  { "up", AXIS(Struct, up), .help = "which way is up for it", "\"+y\"" }
#define FACING(Struct)                                                                                       \
  { "facing", AXIS(Struct, facing), .help = "which way its front looks", "\"+z\"" }
#define RISE(Struct)                                                                                         \
  {                                                                                                          \
    "rise", FIELD(KEY_NUMBER, Struct, rise),                                                                 \
        "metres by which its head rises: 0 for a lintel; round by default", .high = HALL_M                   \
  }
#define RING(Struct)                                                                                         \
  { "ring", FIELD(KEY_NUMBER, Struct, ring), "length of its voussoirs, in metres", "0", .high = 2 }
#define AT(Struct)                                                                                           \
  { "at", PLACE(Struct, at), .help = "where it stands, in metres from the hall's lowest corner" }
#define STANDS                                                                                               \
  AT(HandPiece), UP(HandPiece), FACING(HandPiece), {                                                         \
    "turn", FIELD(KEY_NUMBER, HandPiece, turn), "degrees anticlockwise about up", "0", .low = -360,          \
                                                                                       .high = 360           \
  }
#define WIDTH                                                                                                \
  { "width", SIZE(width), .help = "its width, in metres", .required = true }
#define HEIGHT                                                                                               \
  { "height", SIZE(height), .help = "its height, in metres", .required = true }
#define DEPTH                                                                                                \
  { "depth", SIZE(depth), .help = "metres from its front to its back", .required = true }
#define SCALE                                                                                                \
  { "scale", FIELD(KEY_NUMBER, HandPiece, scale), "scales its members", "1", .low = 0.1, .high = 10 }
#define SEED                                                                                                 \
  { "seed", FIELD(KEY_INT, HandPiece, seed), "chooses among its forms", "0" }
#define POINTS(name, least, what)                                                                            \
  {                                                                                                          \
    name, FIELD(KEY_LIST, HandPiece, path), what, .required = true, .low = (least),                          \
                                                  .high = PIECE_MAX_POINTS,                                  \
                                                  ITEMS(Double3, &KEY_NUMBER, .count = 3, .high = HALL_M)    \
  }
#define WORDS(...)                                                                                           \
  (const char *const[]) { __VA_ARGS__, NULL }

static const Key OPENING_KEYS[] = {
    CORNERS(Opening),
    UP(Opening),
    FACING(Opening),
    RISE(Opening),
    RING(Opening),
    {"tone", FIELD(KEY_NUMBER, Opening, tone), "added to the tone of what is inside it", "0", .low = -1,
     .high = 1},
    {"closed", FIELD(KEY_CHOICE, Opening, closed), "what is at its back", "\"open\"",
     .choices = WORDS("open", "dark", "door", "bars")},
    {0},
};

static const Key BLOCK_KEYS[] = {CORNERS(HandPiece), {0}};
static const Key WALL_KEYS[] = {
    CORNERS(HandPiece),
    {"openings", FIELD(KEY_LIST, HandPiece, openings), "archways, doorways and windows",
     .high = PIECE_MAX_OPENINGS, ITEMS(Opening, &KEY_OBJECT, .keys = OPENING_KEYS)},
    {0},
};
static const Key ARCH_KEYS[] = {CORNERS(HandPiece), UP(HandPiece),   FACING(HandPiece),
                                RISE(HandPiece),    RING(HandPiece), {0}};
static const Key PRISM_KEYS[] = {
    POINTS("outline", 3, "the corners of its front"), FACING(HandPiece), DEPTH, {0}};
static const Key FLIGHT_KEYS[] = {
    {"at", PLACE(HandPiece, at), .help = "the middle of the first riser's lower edge"},
    UP(HandPiece),
    {"toward", AXIS(HandPiece, facing), .help = "the direction in which it climbs", .required = true},
    WIDTH,
    {"steps", FIELD(KEY_INT, HandPiece, steps), "the number of risers", .required = true, .low = 1,
     .high = 400},
    {"tread", SIZE(tread), .help = "each step's depth, in metres", "0.25"},
    {"riser", SIZE(riser), .help = "each step's height, in metres", "0.25"},
    {"underside", FIELD(KEY_CHOICE, HandPiece, underside), "a stepped one is a stair for two more gravities",
     "\"solid\"", .choices = WORDS("solid", "stepped", "sloped")},
    {"waist", FIELD(KEY_INT, HandPiece, waist), "steps from its top side to its underside", "2", .low = 1,
     .high = 400},
    {"landing", FIELD(KEY_NUMBER, HandPiece, landing), "metres by which a solid one runs on", "0",
     .high = HALL_M},
    {0},
};
static const Key RAILING_KEYS[] = {
    POINTS("path", 2, "the points that it stands on"),
    UP(HandPiece),
    {"style", FIELD(KEY_CHOICE, HandPiece, railing), "its form", "\"balusters\"",
     .choices = WORDS("balusters", "posts", "stone", "parapet")},
    {"height", SIZE(height), .help = "its height, in metres", "1"},
    SCALE,
    {0},
};
static const Key BAR_KEYS[] = {POINTS("path", 2, "the points that it runs through"), WIDTH, {0}};
static const Key UPRIGHT_KEYS[] = {STANDS, WIDTH, HEIGHT, {0}};
static const Key ORNAMENT_KEYS[] = {STANDS, WIDTH, HEIGHT, SEED, {0}};
static const Key GARDEN_KEYS[] = {STANDS, WIDTH, DEPTH, SEED, {0}};
static const Key BENCH_KEYS[] = {STANDS, WIDTH, SEED, {0}};
static const Key TABLE_KEYS[] = {STANDS, SCALE, SEED, {0}};
static const Key TREE_KEYS[] = {
    STANDS,
    WIDTH,
    HEIGHT,
    SEED,
    {"species", FIELD(KEY_CHOICE, HandPiece, species), "its kind", "\"fig\"", .choices = SPECIES_NAMES},
    {0},
};

#define OF_WOOD "{\"material\": \"wood\"}"

static const Variant PIECE_TYPES[PIECE_KIND_COUNT + 1] = {
    [PIECE_BLOCK] = {"block", "a box", BLOCK_KEYS, NULL},
    [PIECE_WALL] = {"wall", "a box with openings", WALL_KEYS, NULL},
    [PIECE_ARCH] = {"arch", "an arch, with its spandrels, that fills a box", ARCH_KEYS, NULL},
    [PIECE_PRISM] = {"prism", "any flat outline, given a depth", PRISM_KEYS, NULL},
    [PIECE_FLIGHT] = {"flight", "a straight stair", FLIGHT_KEYS, NULL},
    [PIECE_COLUMN] = {"column", "a shaft with its base and capital", UPRIGHT_KEYS, NULL},
    [PIECE_RAILING] = {"railing", "level or sloping", RAILING_KEYS, NULL},
    [PIECE_BAR] = {"bar", "a round rod, straight or bent", BAR_KEYS, OF_WOOD},
    [PIECE_DOOR] = {"door", "a panelled leaf, hinged where it stands", UPRIGHT_KEYS, OF_WOOD},
    [PIECE_GARDEN] = {"garden", "a kerbed bed of grass", GARDEN_KEYS, NULL},
    [PIECE_TREE] = {"tree", "a tree", TREE_KEYS, NULL},
    [PIECE_SHRUB] = {"shrub", "a bush", ORNAMENT_KEYS, NULL},
    [PIECE_GRASS] = {"grass", "one tuft", ORNAMENT_KEYS, NULL},
    [PIECE_POT] = {"pot", "with a plant in it", ORNAMENT_KEYS, NULL},
    [PIECE_URN] = {"urn", "of carved stone", ORNAMENT_KEYS, NULL},
    [PIECE_STATUE] = {"statue", "on a plinth", ORNAMENT_KEYS, NULL},
    [PIECE_BENCH] = {"bench", "a seat", BENCH_KEYS, NULL},
    [PIECE_TABLE] = {"table", "laid, with its chairs", TABLE_KEYS, NULL},
};

#define EACH_SIDE(ROW)                                                                                       \
  ROW("-x", MINUS_X), ROW("+x", PLUS_X), ROW("-y", MINUS_Y), ROW("+y", PLUS_Y), ROW("-z", MINUS_Z),          \
      ROW("+z", PLUS_Z)
#define TONE_ROW(name, side)                                                                                 \
  {                                                                                                          \
    name, &KEY_NUMBER, (side) * sizeof(double), "for the faces that look this way", "0", .low = -2,          \
                                                                                         .high = 2           \
  }
#define WALL_ROW(name, side)                                                                                 \
  {                                                                                                          \
    name, &KEY_CHOICE, (side) * sizeof(int), "its style; by default, as generated",                          \
        .choices = WALL_STYLE_NAMES                                                                          \
  }

static const Key TONE_KEYS[] = {EACH_SIDE(TONE_ROW), {0}};
static const Key SIDE_KEYS[] = {EACH_SIDE(WALL_ROW), {0}};

static const Key PIECE_KEYS[] = {
    {"type", FIELD(KEY_VARIANT, HandPiece, kind), "what kind of piece it is", .required = true,
     .variants = PIECE_TYPES},
    NAME(HandPiece),
    {"material", FIELD(KEY_CHOICE, HandPiece, material),
     "of its plain work; steps, railings and ornaments have their own", "\"ashlar\"",
     .choices = MATERIAL_NAMES},
    {"tone", FIELD(KEY_NUMBER, HandPiece, tone), "added to its lit tone; positive is darker", "0", .low = -1,
     .high = 1},
    {"tones", FIELD(KEY_OBJECT, HandPiece, tones), "added besides, by facing", .keys = TONE_KEYS},
    {"copies", FIELD(KEY_INT, HandPiece, copies), "how many stand in a row", "1", .low = 1, .high = 1000},
    {"step", FIELD(KEY_NUMBER, HandPiece, step), "metres from each copy to the next", "[0, 0, 0]", .count = 3,
     .low = -HALL_M, .high = HALL_M},
    {0},
};

static const Key PERSON_KEYS[] = {
    NAME(HandPerson),
    {"activity", FIELD(KEY_CHOICE, HandPerson, activity), "what they do", "\"stand\"",
     .choices = ACTIVITY_NAMES},
    {"at", PLACE(HandPerson, at), .help = "the ground below their hips"},
    UP(HandPerson),
    {"facing", FIELD(KEY_DIRECTION, HandPerson, facing), "which way they look", .excludes = "flight"},
    {"flight", FIELD(KEY_TEXT, HandPerson, flight), "the name of the flight that they climb or descend"},
    {"height", FIELD(KEY_NUMBER, HandPerson, height), "in metres", "1.75", .low = 0.5, .high = 4},
    {"tone", FIELD(KEY_NUMBER, HandPerson, tone), "added to their lit tone", "0", .low = -0.5, .high = 0.5},
    {"load", FIELD(KEY_CHOICE, HandPerson, load), "what they carry", "\"none\"", .choices = LOAD_NAMES},
    {"gown", FIELD(KEY_BOOL, HandPerson, gown), "a long gown in place of the tunic", "false"},
    {"ahead", FIELD(KEY_NUMBER, HandPerson, ahead),
     "metres walked before turning back; by default, to a flight's end", .high = HALL_M},
    {"behind", FIELD(KEY_NUMBER, HandPerson, behind), "the same, behind them", .high = HALL_M},
    {"partner", FIELD(KEY_NUMBER, HandPerson, partner),
     "metres to a stroller's partner on their left; negative is right", "0", .low = -2, .high = 2},
    {"rail", FIELD(KEY_NUMBER, HandPerson, rail),
     "metres to a handrail that a walker holds on their left; negative is right", "0", .low = -1, .high = 1},
    {"support", FIELD(KEY_NUMBER, HandPerson, support),
     "height of their seat or rail, in metres; 0 is the usual", "0", .high = 2},
    {"start", FIELD(KEY_NUMBER, HandPerson, start), "the time until which they hold still", .low = -1e9,
     .high = 1e9},
    {"manner", FIELD(KEY_INT, HandPerson, manner), "chooses their stance and leading foot", "0"},
    {0},
};

static const Key GATEWAY_KEYS[] = {
    {"wall", AXIS(Gateway, wall), .help = "the solid wall that it goes through", .required = true},
    CORNERS(Gateway),
    UP(Gateway),
    RISE(Gateway),
    {0},
};

const Key HALL_KEYS[] = {
    NAME(HandHall),
    {"at", FIELD(KEY_INT, HandHall, at), "which hall it replaces", "[0, 0, 0]", .count = 3,
     .low = -HALL_LIMIT, .high = HALL_LIMIT},
    {"walls", FIELD(KEY_OBJECT, HandHall, walls), "replace the generated ones, for the neighbours too",
     .keys = SIDE_KEYS},
    {"gateways", FIELD(KEY_LIST, HandHall, gateways),
     "ways through its solid walls, to the nearest half metre", .high = DIRECTION_COUNT * WALL_MAX_OPENINGS,
     ITEMS(Gateway, &KEY_OBJECT, .keys = GATEWAY_KEYS)},
    {"pieces", FIELD(KEY_LIST, HandHall, pieces), "what is built in it", .high = HAND_HALL_MAX_PIECES,
     ITEMS(HandPiece, &KEY_OBJECT, .keys = PIECE_KEYS)},
    {"inhabitants", FIELD(KEY_LIST, HandHall, people), "its people", .high = HAND_HALL_MAX_PEOPLE,
     ITEMS(HandPerson, &KEY_OBJECT, .keys = PERSON_KEYS)},
    {0},
};

// By now source_include_halls() has put each file in the place of its name.
static bool read_hall(KeyReader *reader, const Key *key, const cJSON *json, void *target) {
  return KEY_OBJECT.read(reader, key, json, target);
}

static void describe_hall(const Key *key, cJSON *schema) {
  KEY_OBJECT.describe(key, schema);
  json_put(schema, "type", cJSON_CreateStringArray((const char *[]){"object", "string"}, 2));
}

static void release_hall(const Key *key, void *target) { KEY_OBJECT.release(key, target); }

const KeyType KEY_HALL = {read_hall, describe_hall, release_hall};

bool finish_hall(KeyReader *reader, const cJSON *json, void *target) {
  HandHall *hall = target;
  for (Direction side = 0; side < DIRECTION_COUNT; side++)
    if (!json_get(json_get(json, "walls"), DIRECTION_NAMES[side])) hall->walls[side] = WALL_AS_GENERATED;
  return hand_hall_check(hall, reader->error);
}

bool finish_halls(KeyReader *reader, const cJSON *json, void *target) {
  (void)json;
  const HandHalls *halls = target;
  for (int i = 0; i < halls->count; i++)
    for (int j = 0; j < i; j++) {
      const HandHall *first = &halls->items[j], *second = &halls->items[i];
      if (int3_equal(first->at, second->at))
        return key_fail(reader, "[%d] and [%d] are \"at\" the same place", j, i);
      for (Direction side = 0; side < DIRECTION_COUNT; side++)
        if (int3_equal(int3_add(first->at, direction_step(side)), second->at) &&
            first->walls[side] != WALL_AS_GENERATED &&
            second->walls[direction_opposite(side)] != WALL_AS_GENERATED)
          return key_fail(reader, "[%d] and [%d] both describe the wall between them; keep one", j, i);
    }
  return true;
}
