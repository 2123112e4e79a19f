// What belongs to the sheet and not to the halls: its margins, border, plate mark and grain.
#include "screen.glsl"

// How far four pixels of a row lie outside the inked area, in pixels; negative inside.
vec4 outside_picture(vec4 x, float y) {
  return max(max(tile.inked.x - x, x - tile.inked.z), max(tile.inked.y - y, y - tile.inked.w));
}

vec4 framed(vec4 ink, vec4 outside) {
  const float BORDER_PX = .4 * PX_PER_MM;
  if (BORDER != 0) ink = max(ink, saturate(outside + BORDER_PX + .5));
  return ink * saturate(.5 - outside);
}

// A plate is a little larger than its picture. It leaves a film of ink, and its bevel a darker dent.
vec4 plate_mark(vec4 outside) {
  const float BEVEL_MM = .45, FILM = .022, DENT = .13;
  vec4 beyond = outside / PX_PER_MM - PLATE_MARK_MM;
  return FILM * saturate(-beyond / BEVEL_MM) + DENT * saturate(1. - abs(beyond) / BEVEL_MM);
}

// From 0 to 1. Fibres lie along the rows, and span several pixels in a fine picture.
vec4 grain(vec2 first) {
  const vec2 FIBRES_PER_MM = vec2(2.2, 4.5);
  uvec2 on_sheet = uvec2(ivec2(first + tile.on_sheet.xy));
  uint specks = hash(on_sheet.x + on_sheet.y * 0x1f123bb5u);
  vec2 fibres = vec2(value_noise(sheet_mm(first) * FIBRES_PER_MM), value_noise(sheet_mm(first + vec2(4, 0)) * FIBRES_PER_MM));
  return .7 * mix(fibres.xxxx, fibres.yyyy, vec4(0, .25, .5, .75)) + .3 * unpackUnorm4x8(specks);
}

// The film that wiping leaves in long streaks, and the pits where acid found its way through the ground.
vec4 plate_tone(vec2 first) {
  const float FILM = .03, PIT_SPACING_MM = 3.;
  vec2 mm = sheet_mm(first);
  float film = FILM * value_noise(mat2(.05, .012, -.03, .02) * mm) * (.5 + value_noise(mat2(.7, .02, -.42, .033) * mm));
  vec4 ink = vec4(film);
  for (int i = 0; i < 4; i++) {
    vec2 place = sheet_mm(first + vec2(i, 0)) / PIT_SPACING_MM, cell = floor(place);
    uint pit = hash(uint(int(cell.x)) + uint(int(cell.y)) * 0x1f123bb5u);
    float away = length(place - cell - mix(vec2(.1), vec2(.9), vec2(chance(pit, 0), chance(pit, 1)))) * PIT_SPACING_MM;
    float radius_px = (chance(pit, 2) * chance(pit, 3) - .55) * .2 * PX_PER_MM;
    ink[i] += saturate(radius_px + .5 - away * PX_PER_MM) * saturate(radius_px * 2.);
  }
  return ink;
}

vec4 on_paper(vec4 ink, vec2 first) {
  const float DEEPEST_GRAIN = .07;
  vec4 outside = outside_picture(first.x + vec4(0, 1, 2, 3), first.y), stain = vec4(0);
  if (PLATE_MARK_MM > 0.) stain += plate_mark(outside);
  if (GRAIN > 0.) stain += GRAIN * DEEPEST_GRAIN * grain(first);
  if (PLATE_TONE > 0.) stain += PLATE_TONE * plate_tone(first) * saturate(.5 - outside + PLATE_MARK_MM * PX_PER_MM);
  return mix(stain, vec4(1), framed(ink, outside));
}
