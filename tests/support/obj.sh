# shellcheck shell=bash
# Ways to measure an OBJ file of triangles.

# obj_measure FILE WHAT, where WHAT is
#   volume  signed, positive when the faces look outwards
#   area
#   open    how many edges are not run along equally often each way
#   solids  how many groups of faces hang together
#   bounds  the least X, Y and Z, then the greatest
obj_measure() {
  awk -v what="$2" '
    function root(v) { while (v in up) v = up[v]; return v }
    function join(a, b) { a = root(a); b = root(b); if (a != b) { up[b] = a; solids-- } }
    $1 == "v" {
      n++; solids++; x[n] = $2; y[n] = $3; z[n] = $4
      for (k = 2; k <= 4; k++) {
        if (n == 1 || $k < low[k]) low[k] = $k
        if (n == 1 || $k > high[k]) high[k] = $k
      }
    }
    $1 == "f" {
      a = int($2); b = int($3); c = int($4)
      ux = x[b] - x[a]; uy = y[b] - y[a]; uz = z[b] - z[a]; vx = x[c] - x[a]; vy = y[c] - y[a]; vz = z[c] - z[a]
      nx = uy * vz - uz * vy; ny = uz * vx - ux * vz; nz = ux * vy - uy * vx
      volume += (x[a] * nx + y[a] * ny + z[a] * nz) / 6
      area += sqrt(nx * nx + ny * ny + nz * nz) / 2
      if (what == "open") { runs[a, b]++; runs[b, a]--; runs[b, c]++; runs[c, b]--; runs[c, a]++; runs[a, c]-- }
      if (what == "solids") { join(a, b); join(a, c) }
    }
    END {
      for (edge in runs) open += runs[edge] > 0
      if (what == "bounds") printf "%g %g %g %g %g %g\n", low[2], low[3], low[4], high[2], high[3], high[4]
      else if (what == "open" || what == "solids") print what == "open" ? open + 0 : solids
      else printf "%.4f\n", what == "area" ? area : volume
    }' "$1"
}

# export_prop JSON: writes prop.obj from a scene of those props alone.
export_prop() {
  echo "{\"camera\": {\"path\": [{\"position\": [0, 0, 5], \"look_at\": [0, 0, 0]}]}, \"props\": [$1]}" >prop.json
  relativity export prop.json --props -o prop.obj --force
}

measures() { equal "$(obj_measure "${3:-prop.obj}" "$1")" "$2"; }
