# shellcheck shell=bash
# Support for tests of the command line. A test file sources this, defines functions named test_*, and ends
# with run_tests. Each function runs in an empty folder of its own, and fails at its first failing command.
# RELATIVITY is the program, and SOURCE the top of the source tree. ONLY=word runs the tests so named.
set -uo pipefail

SOURCE=$(cd "$(dirname "${BASH_SOURCE[0]}")/../.." && pwd)
RELATIVITY=${RELATIVITY:-$SOURCE/build/relativity}
SCRATCH=$(mktemp -d)
trap 'rm -rf "$SCRATCH"' EXIT

relativity() { "$RELATIVITY" "$@"; }

fail() {
  echo "FAILED: $*" >&2
  exit 1
}

# Call it outside the test functions: it skips the whole file.
skip() {
  echo "skipped: $*"
  exit 77
}

# exits STATUS COMMAND...: runs it, leaving what it printed in the variables STDOUT and STDERR.
exits() {
  local wanted=$1 status=0
  shift
  STDOUT=$("$@" 2>"$SCRATCH/stderr") || status=$?
  STDERR=$(<"$SCRATCH/stderr")
  [[ $status == "$wanted" ]] || fail "$* gave status $status, not $wanted: $STDERR"
}

# refuses TEXT ARGUMENTS...: relativity ARGUMENTS is bad input, and the message has TEXT in it.
refuses() {
  local text=$1
  shift
  exits 2 relativity "$@"
  said "$text"
}

contains() { [[ $1 == *"$2"* ]] || fail "expected '$2' in: $1"; }
lacks() { [[ $1 != *"$2"* ]] || fail "did not expect '$2' in: $1"; }
said() { contains "$STDERR" "$1"; }
printed() { contains "$STDOUT" "$1"; }
equal() { [[ $1 == "$2" ]] || fail "got '$1', not '$2'"; }
exists() { [[ -s $1 ]] || fail "$1 is missing or empty"; }
absent() { [[ ! -e $1 ]] || fail "$1 exists"; }
same_bytes() { cmp -s "$1" "$2" || fail "$1 and $2 differ"; }
different_bytes() { [[ -s $1 && -s $2 && $(cksum <"$1") != $(cksum <"$2") ]] || fail "$1 and $2 do not differ"; }

# holds EXPRESSION: an awk comparison, for numbers that are not whole.
holds() { awk "BEGIN { exit !($1) }" || fail "$1 does not hold"; }

run_tests() {
  local name status failures=0
  for name in $(compgen -A function test_); do
    [[ $name == *"${ONLY:-}"* ]] || continue
    mkdir "$SCRATCH/$name"
    (
      set -eE
      trap 'echo "FAILED at line $LINENO: $BASH_COMMAND" >&2' ERR
      cd "$SCRATCH/$name"
      "$name"
    )
    status=$?
    if ((status == 0)); then echo "ok      $name"; else echo "not ok  $name" && ((++failures)); fi
  done
  ((failures == 0))
}
