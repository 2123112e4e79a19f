# shellcheck shell=bash
# What the scripts share: the packages that the project needs, and how it is built.
# shellcheck disable=SC2034 # the scripts that source this use its variables

ROOT=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)
BUILD=${BUILD:-$ROOT/build}

BUILD_PACKAGES=(gcc libc6-dev cmake ninja-build pkgconf libcglm-dev libcjson-dev libepoxy-dev libexif-dev
  libisal-dev libspng-dev libstb-dev libtiff-dev libturbojpeg0-dev libegl1 libegl-mesa0 libgl1-mesa-dri libopengl0)
TEST_PACKAGES=(libcmocka-dev ffmpeg imagemagick jq libtiff-tools locales pngcheck python3-jsonschema)
LINT_PACKAGES=(clang-format clang-tidy glslang-tools libomp-dev shellcheck)

# Installs those of the Debian packages that are missing. On other systems it only lists them.
install_packages() {
  if ! command -v apt-get >/dev/null; then
    echo "There is no apt-get here. These Debian packages, or their equivalents, are needed: $*" >&2
    return
  fi
  local package installed missing=() as_root=()
  installed=$(dpkg-query -W -f '${db:Status-Status} ${Package}\n' "$@" 2>/dev/null || true)
  for package; do
    [[ $installed$'\n' == *"installed $package"$'\n'* && $installed$'\n' != *"-installed $package"$'\n'* ]] ||
      missing+=("$package")
  done
  ((${#missing[@]})) || return 0
  echo "Installing ${missing[*]}" >&2
  if ((EUID != 0)); then
    as_root=(sudo)
    command -v sudo >/dev/null || { echo "That needs root, and there is no sudo." >&2 && return 1; }
  fi
  # One source that cannot be reached need not stop us: the install says if it matters.
  "${as_root[@]}" apt-get update -qq >&2 || true
  quietly "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive \
    apt-get install -y -qq --no-install-recommends "${missing[@]}"
}

# Shows what a command printed only if it fails.
quietly() {
  local printed status=0
  printed=$("$@" 2>&1) || status=$?
  ((status == 0)) || echo "$printed" >&2
  return $status
}

configure() { CMAKE_GENERATOR=Ninja quietly cmake -S "$ROOT" -B "$BUILD" "$@"; }

# Builds a target. The lock lets scripts that were started together share the build.
build() { quietly flock "$BUILD" cmake --build "$BUILD" --parallel "$(nproc)" --target "$1"; }

build_program() {
  install_packages "${BUILD_PACKAGES[@]}"
  if [[ ! -x $BUILD/relativity ]]; then
    echo "Building $BUILD/relativity" >&2
    configure -DRELATIVITY_TESTS=OFF
  fi
  build relativity
}
