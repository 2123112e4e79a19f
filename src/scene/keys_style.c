#include "scene/keys.h"
#include "scene/style.h"

// A preset is other defaults for the keys below.
static const Variant PRESETS[] = {
    {"etching", "needle lines, slightly bitten, broken into strokes and crossed in the darks",
     .defaults = "{}"},
    {0},
};

static const char *const CROSSINGS[CROSSING_COUNT + 1] = {"acute", "diagonal", "square", NULL};

#define NUMBER(name) #name, FIELD(KEY_NUMBER, Style, name)

const Key STYLE_KEYS[] = {
    {"preset", FIELD(KEY_VARIANT, Style, preset),
     "the manner of printing, which sets the other keys' defaults", "\"etching\"", .variants = PRESETS},

    {NUMBER(spacing_mm), "distance between the lines of one family", "0.48", .low = 0.05, .high = 20},
    {NUMBER(needle_mm), "width of the thinnest line; paler tones take fewer and shorter lines", "0.065",
     .low = 0.005, .high = 2},
    {NUMBER(thinning), "how many times further apart lines may lie in the lights", "1.7", .low = 1,
     .high = 8},
    {"layers", FIELD(KEY_INT, Style, layers), "how many families of lines cross in the darks", "3", .low = 1,
     .high = 3},
    {"crossing", FIELD(KEY_CHOICE, Style, crossing), "the angle at which the second family crosses the first",
     "\"diagonal\"", .choices = CROSSINGS},
    {NUMBER(layer_tone), "the tone at which the next family enters", "0.36", .low = 0.05, .high = 1},
    {NUMBER(stroke_mm), "length of a stroke", "16", .low = 0.2, .high = 200},
    {NUMBER(cross_stroke), "length of the crossing families' strokes, against the first's", "0.7",
     .low = 0.02, .high = 4},
    {NUMBER(breaks), "share of a line left out between strokes", "0.08", .high = 0.8},
    {NUMBER(taper), "share of a stroke that narrows to its points", "0.15", .low = 0.01, .high = 1},
    {NUMBER(swell), "how much a stroke widens at its middle", "0.3", .high = 2},
    {NUMBER(pressure), "how much lines differ in weight", "0.4", .high = 1.5},
    {NUMBER(irregularity), "how much the spacing of lines varies", "0.6", .high = 1},
    {NUMBER(wobble), "unsteadiness of the hand", "0.6", .high = 3},
    {NUMBER(bite), "roughness of a line's edge", "0.6", .high = 2},

    {NUMBER(outline_mm), "width of outlines", "0.19", .high = 2},
    {NUMBER(halo_mm), "paper left bare behind a silhouette", "0.1", .high = 1},
    {NUMBER(masonry), "share of dressed stone whose joints are drawn", "0.5", .high = 1},

    {NUMBER(contrast), "spread between lights and darks", "1", .high = 4},
    {NUMBER(exposure), "brightness, in stops", "0", .low = -8, .high = 8},
    {"light", FIELD(KEY_DIRECTION, Style, light), "direction towards the sun", "[0.36, 0.74, 0.57]"},
    {NUMBER(shadows), "strength of cast shadows", "1", .high = 1},
    {NUMBER(occlusion), "how much corners and recesses darken", "1", .high = 1},
    {NUMBER(mottle), "unevenness of tone across a face", "0.15", .high = 1},

    {"ink", FIELD(KEY_COLOR, Style, ink), "colour of the ink", "\"#16120f\""},
    {"paper", FIELD(KEY_COLOR, Style, paper), "colour of the paper", "\"#f3eddf\""},
    {NUMBER(grain), "strength of the paper's grain", "0.5", .high = 1},
    {0},
};
