# Prints a mountainous coast as a PGM, with the sea at 6000. Rivers cut it: each cell stands above the one
# that it drains to by a slope that is gentler the more land drains through it.
function chance(a, b) {
  a = sin(a * 127.1 + b * 311.7 + SEED) * 43758.5453
  return a - int(a) + (a < 0)
}
function ease(t) { return t <= 0 ? 0 : t >= 1 ? 1 : t * t * (3 - 2 * t) }
function mix(a, b, t) { return a + (b - a) * t }
function noise(x, y,   i, j, u) {
  i = int(x); j = int(y); u = ease(x - i)
  return mix(mix(chance(i, j), chance(i + 1, j), u), mix(chance(i, j + 1), chance(i + 1, j + 1), u), ease(y - j)) - 0.5
}
function rough(x, y) { return noise(x, y) + noise(2 * x + 7, 2 * y) / 2 + noise(4 * x, 4 * y + 3) / 4 + noise(9 * x, 9 * y) / 8 }
function bump(x, y, at_x, at_y, radius) { return exp(-((x - at_x) ^ 2 + (y - at_y) ^ 2) / radius ^ 2) }

function lay_out(   cell, x, y, inland, ranges) {
  for (cell = 0; cell < CELLS; cell++) {
    x = cell % WIDTH / HEIGHT; y = int(cell / WIDTH) / HEIGHT
    inland = 0.86 - y - 0.10 * x + 0.26 * rough(4 * x, 4 * y) - 0.28 * bump(x, y, 0.80, 0.58, 0.18)
    inland += 0.28 * bump(x, y, 0.18, 0.80, 0.18) + 0.30 * bump(x, y, 1.08, 0.84, 0.12)
    ranges = 1.1 * bump(x, y, 0.30, 0.17, 0.17) + 0.9 * bump(x, y, 0.62, 0.10, 0.14) + 1.1 * bump(x, y, 1.12, 0.17, 0.17)
    ranges += 0.9 * bump(x, y, 0.17, 0.70, 0.13) + 0.6 * bump(x, y, 1.22, 0.50, 0.09) + 0.45 * bump(x, y, 0.02, 0.35, 0.1)
    sea[cell] = inland < 0
    ground[cell] = sea[cell] ? inland : inland / 4 + ranges / 2 + 0.01 * chance(cell, 0)
    uplift[cell] = 0.025 + ranges + 1.5 * bump(x, y, 1.08, 0.84, 0.055) + 0.5 * bump(x, y, 0.52, 0.58, 0.05)
  }
}

function choose_outlets(   cell, x, y, k, other, fall, best) {
  for (cell = 0; cell < CELLS; cell++) { inlets[cell] = 0; area[cell] = 1 }
  for (cell = 0; cell < CELLS; cell++) {
    outlet[cell] = cell; best = 0
    for (k = 0; k < 9 && !sea[cell]; k++) {
      x = cell % WIDTH + k % 3 - 1; y = int(cell / WIDTH) + int(k / 3) - 1; other = y * WIDTH + x
      if (k == 4 || x < 0 || x >= WIDTH || y < 0 || y >= HEIGHT) continue
      fall = (ground[cell] - ground[other]) / (k % 2 ? 1 : 1.414) * (0.25 + chance(cell, k))
      if (fall > best) { best = fall; outlet[cell] = other; run[cell] = k % 2 ? 1 : 1.414 }
    }
    if (outlet[cell] != cell) inlets[outlet[cell]]++
  }
}

function erode(   cell, count, i, below, slope) {
  choose_outlets()
  for (cell = 0; cell < CELLS; cell++) if (!inlets[cell]) order[count++] = cell
  for (i = 0; i < count; i++) {
    cell = order[i]; below = outlet[cell]
    if (below == cell) continue
    area[below] += area[cell]
    if (!--inlets[below]) order[count++] = below
  }
  while (count--) {
    cell = order[count]; below = outlet[cell]
    slope = uplift[cell] / (area[cell] + 10) ^ 0.5 / 16
    if (sea[cell]) settled[cell] = 0
    else settled[cell] = below == cell ? ground[cell] + 0.05 : settled[below] + slope * run[cell]
  }
  for (cell = 0; cell < CELLS; cell++) if (!sea[cell]) ground[cell] = mix(ground[cell], settled[cell], 0.4)
}

BEGIN {
  SEED = 3; WIDTH = 256; HEIGHT = 192; CELLS = WIDTH * HEIGHT; SEA = 6000
  lay_out()
  for (round = 0; round < 40; round++) erode()
  for (cell = 0; cell < CELLS; cell++) if (ground[cell] > top) top = ground[cell]
  print "P2", WIDTH, HEIGHT, 65535
  for (cell = 0; cell < CELLS; cell++) {
    level = sea[cell] ? SEA * (1 - ease(-ground[cell] * 3) ^ 0.5) : SEA + 59000 * ground[cell] / top
    river = area[cell] > 500 && level < SEA + 6000
    print int(river ? SEA - (level - SEA) * 0.9 : level)
  }
}
