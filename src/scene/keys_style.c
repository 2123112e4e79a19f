#include "scene/keys.h"
#include "scene/style.h"

#define JSON(...) #__VA_ARGS__

// A preset is other defaults for the keys below.
// clang-format off
static const Variant PRESETS[] = {
    {"etching", "needle lines, slightly bitten, broken into strokes and crossed in the darks",
     .defaults = "{}"},
    {"engraving", "burin lines that swell and taper, with flicks between them", .defaults = JSON({
      "spacing_mm": 0.48, "needle_mm": 0.03, "thinning": 1, "layers": 2, "crossing": "acute", "layer_tone": 0.5,
      "stroke_mm": 30, "cross_stroke": 1, "bundles": 0, "breaks": 0, "taper": 0.02, "swell": 0.9, "pressure": 0.08,
      "irregularity": 0.15, "wobble": 0.12, "bite": 0, "flicks": 0.8, "outline_mm": 0.15, "masonry": 0.45,
      "mottle": 0.06, "plate_tone": 0.25, "ink": "#101012", "paper": "#f5f1e6"})},
    {"woodcut", "one bold family for each face, white line on black in the darks", .defaults = JSON({
      "spacing_mm": 0.72, "needle_mm": 0.1, "thinning": 1, "layers": 1, "stroke_mm": 18, "breaks": 0, "taper": 0.01,
      "swell": 0.6, "pressure": 0.45, "irregularity": 0.3, "wobble": 0.3, "bite": 0.5, "outline_mm": 0.17,
      "halo_mm": 0.22, "masonry": 0, "contrast": 1.1, "exposure": -0.05, "mottle": 0.05, "ink": "#0e0d0d",
      "paper": "#ece3d4", "plate_tone": 0})},
    {"lithograph", "fine crossed lines and crayon grain", .defaults = JSON({
      "spacing_mm": 0.42, "needle_mm": 0.035, "thinning": 1.3, "layers": 2, "crossing": "square", "layer_tone": 0.13,
      "stroke_mm": 9, "cross_stroke": 1, "bundles": 0, "breaks": 0.06, "taper": 0.2, "pressure": 0.9,
      "irregularity": 1, "wobble": 0.7, "bite": 0.9, "crayon": 0.55, "outline_mm": 0.13, "halo_mm": 0.06,
      "masonry": 0, "contrast": 1.1, "exposure": -0.05, "mottle": 0.1, "ink": "#151413", "paper": "#f1eee6",
      "plate_tone": 0})},
    {"sketch", "a surveyor's pen over pale washes, with lines only on slopes", .defaults = JSON({
      "shading": "slope", "washes": 1, "spacing_mm": 0.6, "needle_mm": 0.11, "thinning": 4, "layers": 1,
      "stroke_mm": 5, "breaks": 0.25, "taper": 0.2, "irregularity": 1, "wobble": 1.3, "bite": 0.3,
      "outline_mm": 0.2, "halo_mm": 0, "masonry": 0, "mottle": 0.3, "ink": "#33261c", "paper": "#fbf8ef",
      "plate_tone": 0})},
    {0},
};
// clang-format on

static const char *const CROSSINGS[CROSSING_COUNT + 1] = {"acute", "diagonal", "square", NULL};

static const char *const SHADINGS[] = {"light", "slope", NULL};

#define NUMBER(name) #name, FIELD(KEY_NUMBER, Style, name)

const Key STYLE_KEYS[] = {
    {"preset", FIELD(KEY_VARIANT, Style, preset),
     "the manner of printing, which sets the other keys' defaults", "\"etching\"", .variants = PRESETS},

    {NUMBER(spacing_mm), "distance between the lines of one family", "0.46", .low = 0.05, .high = 20},
    {NUMBER(needle_mm), "width of the thinnest line; paler tones take fewer and shorter lines", "0.055",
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
    {NUMBER(bundles), "share of masonry blocks on which the crossing strokes turn", "0.7", .high = 1},
    {NUMBER(breaks), "share of a line left out between strokes", "0.04", .high = 0.8},
    {NUMBER(taper), "share of a stroke that narrows to its points", "0.07", .low = 0.01, .high = 1},
    {NUMBER(swell), "how much a stroke widens at its middle", "0.3", .high = 2},
    {NUMBER(pressure), "how much lines differ in weight", "0.6", .high = 1.5},
    {NUMBER(irregularity), "how much the spacing of lines varies", "0.6", .high = 1},
    {NUMBER(wobble), "unsteadiness of the hand", "0.9", .high = 3},
    {NUMBER(bite), "roughness of a line's edge", "0.6", .high = 2},

    {NUMBER(flicks), "weight of the short cuts between lines in the half-tones", "0", .high = 1},
    {NUMBER(crayon), "share of the darks that is laid as crayon grain", "0", .high = 1},

    {NUMBER(outline_mm), "width of outlines", "0.21", .high = 2},
    {NUMBER(halo_mm), "paper left bare behind a silhouette", "0.09", .high = 1},
    {NUMBER(masonry), "share of dressed stone whose joints are drawn", "0.5", .high = 1},

    {NUMBER(contrast), "spread between lights and darks", "1", .high = 4},
    {NUMBER(exposure), "brightness, in stops", "0", .low = -8, .high = 8},
    {"light", FIELD(KEY_DIRECTION, Style, light), "direction towards the sun", "[0.54, 0.7, 0.46]"},
    {NUMBER(shadows), "strength of cast shadows", "1", .high = 1},
    {NUMBER(occlusion), "how much corners and recesses darken", "1", .high = 1},
    {NUMBER(mottle), "unevenness of tone across a face", "0.15", .high = 1},

    {"shading", FIELD(KEY_CHOICE, Style, shading), "what the lines show: the light, or the slope as on a map",
     "\"light\"", .choices = SHADINGS},
    {NUMBER(steepness), "degrees of slope below which the ground is bare, when shading by slope", "14",
     .high = 90},
    {"up", FIELD(KEY_DIRECTION, Style, up), "the up against which slope and land are judged", "\"+y\""},
    {NUMBER(washes), "strength of the flat washes of land, water and shade", "0", .high = 1},
    {"land", FIELD(KEY_COLOR, Style, land), "colour of the wash on soil, plants and floors", "\"#fbeeb0\""},
    {"water", FIELD(KEY_COLOR, Style, water), "colour of the wash on water", "\"#b4d6ee\""},
    {"shade", FIELD(KEY_COLOR, Style, shade), "colour of the wash in shadow", "\"#bdb6c0\""},

    {"ink", FIELD(KEY_COLOR, Style, ink), "colour of the ink", "\"#16120f\""},
    {"paper", FIELD(KEY_COLOR, Style, paper), "colour of the paper", "\"#f3eddf\""},
    {NUMBER(grain), "strength of the paper's grain", "0.5", .high = 1},
    {NUMBER(plate_tone), "strength of the film of ink and the specks that a wiped plate leaves", "0.7",
     .high = 1},
    {0},
};
