#include "scene/keys.h"
#include "scene/style.h"

// A preset is other defaults for the keys below.
static const Variant PRESETS[] = {
    {"etching", "fine lines in up to three layers", .defaults = "{}"},
    {0},
};

const Key STYLE_KEYS[] = {
    {"preset", FIELD(KEY_VARIANT, Style, preset),
     "the manner of printing, which sets the other keys' defaults", "\"etching\"", .variants = PRESETS},
    {"spacing_mm", FIELD(KEY_NUMBER, Style, spacing_mm), "distance between the lines of one family", "0.55",
     .low = 0.05, .high = 20},
    {"outline_mm", FIELD(KEY_NUMBER, Style, outline_mm), "width of outlines", "0.16", .high = 5},
    {"contrast", FIELD(KEY_NUMBER, Style, contrast), "spread between lights and darks", "1", .high = 4},
    {"exposure", FIELD(KEY_NUMBER, Style, exposure), "brightness, in stops", "0", .low = -8, .high = 8},
    {"light", FIELD(KEY_DIRECTION, Style, light), "direction towards the sun", "[0.45, 0.75, 0.5]"},
    {"ink", FIELD(KEY_COLOR, Style, ink), "colour of the ink", "\"#16120f\""},
    {"paper", FIELD(KEY_COLOR, Style, paper), "colour of the paper", "\"#f3eddf\""},
    {"grain", FIELD(KEY_NUMBER, Style, grain), "strength of the paper's grain", "0.5", .high = 1},
    {0},
};
