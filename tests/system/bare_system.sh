#!/bin/bash
# Proves the README's two commands, and then the .deb, each on a Debian that has nothing else installed.
# Needs root and debootstrap. Packages come from the mirror that this machine's apt uses.
# shellcheck source=tests/support/cli.sh
source "$(dirname "$0")/../support/cli.sh"
# shellcheck source=scripts/common.sh
source "$SOURCE/scripts/common.sh"

BARE=$SCRATCH/bare

make_bare_system() {
  local mirror suite
  # shellcheck disable=SC2016 # these are apt's own placeholders
  read -r mirror suite < <(apt-get indextargets --format '$(REPO_URI) $(RELEASE)' | grep -v -- '-[a-z]*$')
  quietly debootstrap --variant=minbase "$suite" "$BARE" "$mirror" || exit
  cp -L /etc/hosts /etc/resolv.conf "$BARE/etc/"
  apt-config dump Acquire::http Acquire::https >"$BARE/etc/apt/apt.conf.d/host"
  echo force-unsafe-io >"$BARE/etc/dpkg/dpkg.cfg.d/no-sync"
}

# inside ROOT COMMAND: the mounts last no longer than the command, so that clearing up cannot reach through them.
inside() {
  # shellcheck disable=SC2016 # the inner shell expands them
  unshare --mount sh -c 'mount --rbind /proc "$0/proc" && mount --rbind /dev "$0/dev" &&
    exec chroot "$0" env -i HOME=/root PATH=/usr/sbin:/usr/bin bash -ec "$1"' "$1" "$2"
}

test_the_readme_and_the_package_need_nothing_that_they_do_not_install() {
  cp -a "$BARE" builder
  mkdir builder/checkout
  tar -C "$SOURCE" -c --exclude=./.git --exclude="./build*" --exclude="./out/*" . | tar -C builder/checkout -x
  inside builder 'cd /checkout && scripts/run.sh'
  exists builder/checkout/out/hall.png
  inside builder 'cd /checkout && scripts/test.sh --quiet --output-log tests.log || { tail -n 100 build/tests.log; exit 1; }'
  inside builder 'cd /checkout && scripts/package.sh'

  cp builder/checkout/build/relativity_*.deb "$BARE/relativity.deb"
  quietly inside "$BARE" 'apt-get update && apt-get install -y --no-install-recommends /relativity.deb'
  inside "$BARE" 'cd /tmp && relativity render hall && relativity render relativity --scale 0.2 -o print.png'
  same_bytes "$BARE/tmp/out/hall.png" builder/checkout/out/hall.png
  exists "$BARE/tmp/print.png"
}

make_bare_system
run_tests
