// The hatch pass: lights each pixel, and rules it with up to three families of lines as its tone darkens.
#include "lens.glsl"
#include "light.glsl"
#include "masonry.glsl"
#include "survey.glsl"

layout(binding = UNIT_CURVE) uniform usampler2D curve_buffer;
layout(location = 0) out float ink;

#if WASHED
layout(binding = UNIT_TINT) uniform sampler2D tint_buffer;
layout(location = 1) out vec4 wash;
#endif

// The plane's two coordinates, chosen so that the three facings are ruled along three different axes.
#define IN_PLANE(facing, v) (facing.x ? (v).zy : facing.y ? (v).xz : (v).yx)

Ruling ruling_at(uvec4 surface, vec3 place, vec3 normal, Lens lens) {
  vec3 ray = lens.ray;
  vec3 size = abs(normal);
  bvec2 facing = bvec2(size.x > max(size.y, size.z) + .02, size.y > size.z + .02);
  mat2x3 steps = pixel_steps(lens, uintBitsToFloat(surface.x));
  vec2 slide = normal * steps / min(dot(normal, ray), -1e-4);
  vec2 per_x = IN_PLANE(facing, steps[0] - ray * slide.x), per_y = IN_PLANE(facing, steps[1] - ray * slide.y);
  vec4 slopes = vec4(per_x.x, per_y.x, per_x.y, per_y.y);
  vec2 metres = IN_PLANE(facing, place);
  uvec2 hall = IN_PLANE(facing, tile.hall.xyz);

  // llvmpipe fetches for flat pixels too. Sending them all to one texel spares the memory.
  bool curved = (surface.z & CURVED) != 0u;
  uvec4 curve = texelFetch(curve_buffer, curved ? ivec2(gl_FragCoord.xy) : ivec2(0), 0);
  if (curved) {
    metres = uintBitsToFloat(curve.xy);
    slopes = vec4(unpackHalf2x16(curve.z), unpackHalf2x16(curve.w)) / GRADIENT_SCALE;
    hall = uvec2(0);
  }
  uvec2 units = uvec2(ivec2(metres * UNITS_PER_M)) + hall;
  return Ruling(units.x, units.y, slopes.xy * UNITS_PER_M, slopes.zw * UNITS_PER_M);
}

// A slow waver that neighbouring lines share, in pixels. Two octaves blend, so that its size on the paper holds.
float drift_at(Ruling ruling) {
  const float WAVELENGTH_PX = 16. * PX_PER_MM;
  Octave octave = octave_of(sqrt(length(ruling.across_slope) * length(ruling.along_slope)) * WAVELENGTH_PX * 4.);
  uvec2 phases = uvec2(ruling.along * 5u + ruling.across * 2u, ruling.along * 3u - ruling.across * 4u) << 31u - octave.power;
  float sum = mix(wave(phases.x << 1) + wave(phases.y << 1), wave(phases.x) + wave(phases.y), octave.towards_next);
  return (sum - 1.) * WOBBLE * .09 * PX_PER_MM;
}

Hand hand_for(uint material, Ruling ruling, float clear) {
  Hand hand = Hand(SPACING_PX * (.8 + .2 * clear), STROKE_PX, BREAKS, WOBBLE * .3, drift_at(ruling), bite(gl_FragCoord.xy));
  if (material == SOIL && BY_SLOPE == 0) hand = Hand(hand.spacing * .8, 2.2 * PX_PER_MM, .3, 1.3, hand.drift * 2., hand.bite);
  if (material == SKIN || material == CLOTH || material == FOLIAGE) hand.spacing *= SPACING_PX > .6 * PX_PER_MM ? .6 : .8;
  if (material == WOOD || material == IRON) hand.stroke *= 3.;
  if (material == WOOD) hand.drift *= 2.5;
  if (material == PLASTER) hand.stroke *= .55;
  return hand;
}

// Each family takes what those before it left, so that together they cover `tone` of the paper.
float hatching(Ruling ruling, Hand hand, float tone, float first_limit, uint bundle) {
  float limit = max(first_limit, tone * tone * (LAYERS == 2 ? .82 : .68)), paper = 1.;
  float flicks = FLICKS * .12 * saturate(min(tone * 14. - 1.3, 3.6 - tone * 14.));
  // A hand lays its crossing strokes a bundle at a time, and turns a little between bundles.
  if (BUNDLES == 0.) bundle = 0u;
  ivec2 turn = chance(bundle, 3) > 1. - BUNDLES ? ivec2(bundle >> 4 & 1u, ~bundle >> 4 & 1u) : ivec2(0);
  for (int layer = 0; layer < LAYERS; layer++) {
    float cover = layer == LAYERS - 1 ? tone : min(tone, limit);
    ivec2 mixture = layer == 0 ? ivec2(1, 0) : layer == 1 ? SECOND_FAMILY * 2 + turn : THIRD_FAMILY;
    Hand turned = hand;
    turned.spacing *= layer == 0 ? 1. : .88;
    turned.stroke *= layer == 0 ? 1. : CROSS_STROKE;
    turned.drift *= layer == 1 ? -1. : 1.;
    float between = layer == 0 ? flicks : 0.;
    paper *= 1. - rule(oblique(ruling, mixture), turned, cover - between * .7, uint(layer) * (0x3779b9u + bundle), between);
    tone = (tone - cover) / (1.0001 - cover);
  }
  return 1. - paper;
}

// Crayon catches on the stone's own tooth, so its grain is fixed to the sheet.
float crayon(float tone) {
  const float GRAINS_PER_MM = 8.5;
  vec2 place = mat2(.8, .6, -.6, .8) * sheet_mm(gl_FragCoord.xy) * GRAINS_PER_MM;
  return saturate((tone - ease(value_noise(place))) * PX_PER_MM / GRAINS_PER_MM * 1.5 + min(tone * 6., .5));
}

void main() {
  uvec4 surface = texelFetch(surface_buffer, ivec2(gl_FragCoord.xy), 0);
  vec4 facing = signed_bytes(surface.y);
  Lens lens = lens_at(gl_FragCoord.xy, surface.z);
  vec3 normal = facing.xyz, place = lens.origin + lens.ray * uintBitsToFloat(surface.x);
  uint material = material_of(surface.z);
  float distance = length(place - tile.eye.xyz), clear = clearness(distance);
  Ruling ruling = ruling_at(surface, place, normal, lens);
  Hand hand = hand_for(material, ruling, clear);
  hand.spacing *= lens.spacing;

  bool pale = material == SKIN || material == CLOTH || material == FOLIAGE || material == IRON || material == WOOD;
  float weather = weathering(ruling, (surface.z & CURVED) != 0u ? 0u : surface.y * 0x9e3779u);
  hand.breaks += min(hand.breaks, .05) * clamp(weather * 10. - 5., -1., 1.); // strokes break in patches
  Masonry masonry = masonry_at(ruling, weather, clear, hand);
  if (material != ASHLAR || MASONRY == 0.) masonry = Masonry(0., 0., 0u);
  float tone = tone_at(place, normal, facing.w + lens.tone + masonry.shade + (weather - .5) * MOTTLE, pale);
  // Escher gives every limb a pale core and dark flanks.
  float flank = 1. + dot(normal, normalize(lens.ray));
  bool rounded = material == SKIN || material == CLOTH || material == IRON && (surface.z & CURVED) != 0u;
  if (rounded) tone = saturate(tone * (.4 + 1.2 * flank) + .22 * flank);
  tone = min((material == SWATCH ? facing.w : tone) * clear, MOST_INK);

#if PASS == PASS_TONE
  ink = tone;
#elif PASS == PASS_DEPTH
  ink = 1. - distance / tile.air.w;
#elif PASS == PASS_NORMAL
  ink = 0.;
#else
  float wanted = BY_SLOPE != 0 && material != SWATCH ? slope_tone(normal, weather) * clear : tone;
  float grained = CRAYON * wanted * (.55 + .45 * wanted), ruled = (wanted - grained) / (1.0001 - grained);
  ink = hatching(oblique(ruling, lens.ruling), hand, ruled, pale ? max(FIRST_LAYER, .55) : FIRST_LAYER, masonry.block);
  // Lines too close for the pixels to show would only make moire, so they give way to their tone.
  ink = mix(ruled, ink, saturate(SPACING_PX - 1.));
  if (CRAYON > 0.) ink = mix(ink, 1., crayon(grained));
  ink = max(ink, masonry.ink);
#endif

#if WASHED
  vec3 colour = texelFetch(tint_buffer, ivec2(gl_FragCoord.xy), 0).rgb * lens.tint;
  if (MAP_WASHES > 0.) colour *= mix(vec3(1), map_wash(material, normal, tone), MAP_WASHES);
  colour = mix(vec3(1), colour, clear);
  if (PASS == PASS_NORMAL) colour = clear > 0. ? normal * .5 + .5 : vec3(1);
  bool inked = all(greaterThan(vec4(gl_FragCoord.xy, tile.inked.zw), vec4(tile.inked.xy, gl_FragCoord.xy)));
  wash = vec4(inked ? colour : vec3(1), 1);
#endif
}
