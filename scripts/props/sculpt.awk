# Prints the sculpt map of the shape named by -v shape=NAME as a PPM, and its proportions on standard error.
# Each shape sets X, Y and Z (which is up) from u, round it, and v, along it, both from 0 to 1.
function trefoil_spine(t) {
  X = sin(t) + 2 * sin(2 * t); Z = cos(t) - 2 * cos(2 * t); Y = -1.15 * sin(3 * t)
}

# A bar of square section, tied in a trefoil.
function knot(u, v,   t, tx, ty, tz, nx, ny, nz, size, a, b, turn) {
  t = v * TURN
  trefoil_spine(t + 0.001); tx = X; ty = Y; tz = Z
  trefoil_spine(t); tx -= X; ty -= Y; tz -= Z
  size = sqrt(tx * tx + ty * ty + tz * tz); tx /= size; ty /= size; tz /= size
  size = sqrt(tx * tx + tz * tz); nx = tz / size; ny = 0; nz = -tx / size
  turn = -u * TURN + TURN / 8
  a = 0.62 * cos(turn); b = 0.62 * sin(turn)
  X += a * nx - b * (ty * nz - tz * ny); Y += a * ny - b * (tz * nx - tx * nz); Z += a * nz - b * (tx * ny - ty * nx)
}

# A barley-sugar column.
function column(u, v,   sway, radius) {
  sway = 0.17 * sin(v * TURN / 2) ^ 0.4; radius = 0.42 - 0.07 * v
  X = radius * cos(u * TURN) + sway * cos(5 * v * TURN); Y = radius * sin(u * TURN) + sway * sin(5 * v * TURN); Z = 8 * v
}

# An ammonite on its edge, from its closed mouth inwards. Every other row is a rib.
function shell(u, v,   t, growth, girth) {
  t = (v * v + v) / 2 * 2.6 * TURN; growth = exp(-0.115 * t)
  girth = v == 0 || v == 1 ? 0 : int(v * rows + 0.5) % 2 ? 0.44 : 0.38
  X = growth * (1 + girth * cos(u * TURN)) * sin(t - 0.5); Z = -growth * (1 + girth * cos(u * TURN)) * cos(t - 0.5)
  Y = growth * girth * sin(u * TURN)
}

function ball(u, v) { X = sin(v * TURN / 2) * cos(u * TURN); Y = sin(v * TURN / 2) * sin(u * TURN); Z = -cos(v * TURN / 2) }

function place(u, v) {
  if (shape == "knot") knot(u, v)
  else if (shape == "column") column(u, v)
  else if (shape == "shell") shell(u, v)
  else ball(u, v)
  point[0] = X; point[1] = Y; point[2] = Z
}

BEGIN {
  TURN = 8 * atan2(1, 1)
  for (pass = 0; pass < 2; pass++) {
    if (pass) print "P3", 2 * columns, 2 * rows, 255
    for (y = 2 * rows - 1; y >= 0; y--)
      for (x = 0; x < 2 * columns; x++) {
        # The viewer reads even pixels, and the very last row as the end of the shape.
        place(int(x / 2) / columns, (y == 2 * rows - 1 ? rows : int(y / 2)) / rows)
        for (k = 0; k < 3; k++) {
          if (!(k in low) || point[k] < low[k]) low[k] = point[k]
          if (!(k in high) || point[k] > high[k]) high[k] = point[k]
          if (pass) print int(255 * (point[k] - low[k]) / (high[k] - low[k]) + 0.5)
        }
      }
  }
  printf "%s: size [%.2f, %.2f, %.2f]\n", shape, high[0] - low[0], high[2] - low[2], high[1] - low[1] >"/dev/stderr"
}
