// A family of hatch lines, fixed to the world.
//
// Hatch coordinates are fixed-point numbers with 2^24 to a hall, which wrap every 256 halls. Lines lie at the
// multiples of a power of two, chosen so that their spacing on the paper stays even. Coming closer, "young"
// lines are born midway between the "old" ones, each at a distance of its own, and the old ones slim to keep
// the tone. A line's coordinate is its identity at every distance, and its hash gives its character.
#include "noise.glsl"

struct Ruling {
  uint across, along;
  vec2 across_slope, along_slope; // units for each pixel
};

// The family whose lines run obliquely, as a whole-number mixture of the two coordinates.
Ruling oblique(Ruling ruling, ivec2 mixture) {
  vec2 m = vec2(mixture);
  uvec2 u = uvec2(mixture);
  return Ruling(u.x * ruling.across + u.y * ruling.along, u.x * ruling.along - u.y * ruling.across,
                m.x * ruling.across_slope + m.y * ruling.along_slope, m.x * ruling.along_slope - m.y * ruling.across_slope);
}

// How a hand draws on one material.
struct Hand {
  float spacing, stroke; // pixels
  float breaks;          // the share of a line that is left out between strokes
  float tremor;          // of each line alone, as a share of the spacing
  float drift;           // pixels that all lines here are moved by
  float bite;            // pixels that all lines here are widened by
};

// A length in units as a power of two, and how far it is towards the next.
struct Octave {
  uint power;
  float towards_next;
};

Octave octave_of(float units) {
  uint bits = floatBitsToUint(clamp(units, 16., 5e8));
  return Octave((bits >> 23) - 127u, uintBitsToFloat(bits & 0x7fffffu | 0x3f800000u) - 1.);
}

// The share of a pixel covered by a line whose middle is `distance` away.
float band(float distance, float half_width) { return saturate(min(half_width + SOFTNESS - abs(distance), 2. * half_width) / (2. * SOFTNESS)); }

// Where a point is in its stroke: x is 0 at the middle and 1 at the ends, and y runs from -1 to 1.
// Strokes keep their length on the paper by changing octave, each line at a moment of its own.
vec2 stroke_at(Ruling ruling, float across_rate, uint character, float stroke_px) {
  vec2 a = ruling.across_slope, b = ruling.along_slope;
  float along_rate = abs(a.x * b.y - a.y * b.x) / across_rate;
  uint pace = 8u + (character >> 5 & 7u);
  Octave octave = octave_of(along_rate * stroke_px * 6. * (1. + chance(character, 1)));
  uint phase = ruling.along * pace + character;
  vec2 places = vec2(saw(phase << 32u - octave.power), saw(phase << 31u - octave.power));
  float change = saturate(octave.towards_next * 3. - 2.);
  return vec2(mix(abs(places.x), abs(places.y), change), mix(places.x, places.y, change));
}

// A real plate cannot hold a line or a gap below some width.
float printable(float half_width, float half_spacing) {
  if (LEAST_LINE_PX > 0.) half_width = half_width < LEAST_LINE_PX / 4. ? 0. : max(half_width, LEAST_LINE_PX / 2.);
  if (LEAST_GAP_PX > 0.) half_width = min(half_width, half_spacing - LEAST_GAP_PX / 2.);
  return half_width;
}

// The short cuts that an engraver puts between his lines.
float flick(Ruling ruling, float rate, uint character, float distance, float half_width) {
  const float FLICK_PX = 1.5 * PX_PER_MM;
  return band(distance, printable(half_width * saturate(1.6 - 3.2 * stroke_at(ruling, rate, character, FLICK_PX).x), 1e3));
}

// The ink that one family leaves on this pixel, when it is to cover `cover` of the paper.
float rule(Ruling ruling, Hand hand, float cover, uint salt, float flicks) {
  const float BIRTH = .22; // how much of an octave a line takes to grow
  // No line is thinner than the needle. Paler tones take fewer lines, and then shorter strokes.
  float spacing = clamp(NEEDLE_PX / (cover + 1e-4), hand.spacing, hand.spacing * THINNING);
  float rate = length(ruling.across_slope) + 1e-3;
  Octave octave = octave_of(spacing * rate);
  uint step_units = 1u << octave.power;
  float step_px = float(int(step_units)) / rate;

  uint place = ruling.across + salt + uint(int(hand.drift * rate));
  uint young = (place & -(step_units << 1)) + step_units, old = place + step_units & -(step_units << 1);
  uint young_character = hash(young);
  float grown = saturate((mix(.3, .3 + IRREGULARITY, chance(young_character, 0)) - octave.towards_next) / BIRTH + .3);
  float from_old = float(int(place - old)) / rate, from_young = float(int(place - young)) / rate;
  float young_half = cover * step_px * grown * .5, old_half = cover * step_px - young_half;

  // Only the nearer line is drawn in earnest. The other can reach this pixel only in the darks.
  bool is_young = abs(from_young) < step_px * mix(.5, .5 * grown, cover);
  uint character = is_young ? young_character : hash(old);
  float half_width = is_young ? young_half : old_half, distance = is_young ? from_young : from_old;
  float other = band(is_young ? from_old : from_young, is_young ? old_half : young_half) * saturate(cover * 5. - 2.);

  vec2 stroke = stroke_at(ruling, rate, character, hand.stroke);
  float freedom = 1. - cover, weight = is_young ? half_width : cover * spacing * .5;
  float drawn = min(weight * 2. / NEEDLE_PX + 1e-4, 1. + TAPER - (hand.breaks + min(hand.breaks * 20., TAPER)) * freedom);
  float tip = min(drawn, TAPER), length_drawn = min(drawn, 1.);
  // The needle bears harder on one end of a stroke. In the darks this is what keeps the gaps from making a screen.
  float bearing = chance(character, 2) - .5 + (chance(character, 0) - .5) * stroke.y * cover * 2.;
  float pressure = 1. + PRESSURE * bearing * min(freedom * (1. + 2.5 * cover), 1.2) + freedom * SWELL * (length_drawn * .5 - stroke.x);
  half_width *= pressure * saturate((drawn - stroke.x) / tip) / min(drawn - tip / 2., 1.);
  float astray = (chance(character, 3) - .5) * stroke.y + (ease(stroke.x) - .5) * .5 + (chance(character, 1) - .5) * .9;
  if (LEAST_GAP_PX > 0.) astray = other = 0.; // they would close the gap
  distance += hand.tremor * spacing * .8 * min(freedom * 1.6, 1.) * astray;
  half_width += hand.bite * min(half_width, 1.);
  float ink = band(distance, printable(half_width, step_px * (is_young ? .5 * grown : 1. - .5 * grown))) + other;
  if (FLICKS > 0.) {
    float between = grown > .5 ? abs(from_old) - step_px * .5 : from_young;
    ink += flick(ruling, rate, young_character + old, between, flicks * spacing * abs(2. * grown - 1.));
  }
  return saturate(ink);
}
