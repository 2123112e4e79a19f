# Prints a sun's face in a ring of straight and flaming rays as a PGM, for a smooth relief.
function larger(a, b) { return a > b ? a : b }
function size(a) { return a < 0 ? -a : a }
function bump(x, y, at_x, at_y, wide, tall) { return exp(-((x - at_x) / wide) ^ 2 - ((y - at_y) / tall) ^ 2) }
function ridge(distance, width) { return exp(-(distance / width) ^ 2) }

# Both run from -1 to 1 over the face, with y upwards; x is folded, since the face is symmetrical.
function face(x, y,   depth) {
  depth = 0.34 + 0.36 * sqrt(larger(0, 1 - x * x - y * y))
  depth += 0.20 * bump(x, y, 0, -0.08, 0.10, 0.15) + 0.11 * bump(x, y, 0, 0.16, 0.075, 0.22)
  depth += 0.10 * bump(x, y, 0.13, -0.16, 0.07, 0.06)
  depth += 0.09 * ridge(y - 0.47 + 1.5 * (x - 0.36) ^ 2, 0.055) * ridge(x - 0.36, 0.3)
  depth += -0.14 * bump(x, y, 0.34, 0.25, 0.24, 0.14) + 0.15 * bump(x, y, 0.36, 0.22, 0.15, 0.075)
  depth -= 0.15 * bump(x, y, 0.36, 0.21, 0.055, 0.055)
  depth += 0.11 * bump(x, y, 0.47, -0.18, 0.21, 0.2) + 0.09 * bump(x, y, 0, -0.74, 0.2, 0.12)
  y += 0.43 - 0.8 * x * x
  return depth + ridge(x, 0.27) * (0.08 * ridge(y - 0.06, 0.045) + 0.10 * ridge(y + 0.07, 0.055)) - 0.09 * ridge(x, 0.36) * ridge(y, 0.025)
}

function ray(radius, angle, flaming,   along, across) {
  along = (radius - FACE) / ((flaming ? 0.9 : 0.99) - FACE)
  angle = angle * RAYS / TURN + RAYS + flaming / 2 + flaming * 0.13 * sin(along * 1.4 * TURN)
  across = size(angle - int(angle + 0.5)) * radius / 0.19
  return across < 1 - along ? 0.04 + 0.30 * (1 - along - across) : 0
}

BEGIN {
  SIDE = 256; FACE = 0.46; RAYS = 12; TURN = 8 * atan2(1, 1)
  print "P2", SIDE, SIDE, 255
  for (i = 0; i < SIDE * SIDE; i++) {
    x = (i % SIDE + 0.5) / SIDE * 2 - 1; y = 1 - (int(i / SIDE) + 0.5) / SIDE * 2; radius = sqrt(x * x + y * y)
    depth = radius < FACE ? face(size(x) / FACE, y / FACE) : larger(ray(radius, atan2(x, y), 0), ray(radius, atan2(x, y), 1))
    if (size(radius - FACE) < 0.03) depth = larger(depth, 0.3 + 4 * sqrt(0.0009 - (radius - FACE) ^ 2))
    print int(255 * depth)
  }
}
