#!/bin/bash
# Opens compare's report in headless Chromium, after moving its folder.
# shellcheck source=tests/support/cli.sh
source "$(dirname "$0")/../support/cli.sh"
# shellcheck source=tests/support/pictures.sh
source "$SOURCE/tests/support/pictures.sh"

# Chromium's sandbox does not start as root or in most containers. It opens one local file,
# has no message bus, and resolves no name.
browse() {
  DBUS_SYSTEM_BUS_ADDRESS=disabled: DBUS_SESSION_BUS_ADDRESS=disabled: \
    timeout 120 chromium --headless --no-sandbox --disable-gpu --user-data-dir="$PWD/profile" --no-first-run \
    --disable-background-networking --disable-component-update --disable-sync --no-proxy-server \
    --host-resolver-rules="MAP * ~NOTFOUND" --window-size=1000,4000 --virtual-time-budget=5000 \
    --dump-dom "file://$PWD/$1" 2>browser.log
}

test_the_page_works_after_being_moved() {
  local name='z <img src=x onerror=document.title=1>&amp;.pgm' found
  picture old/a.pgm && picture new/a.pgm
  picture "old/$name" 0 0 255 900 600 && picture "new/$name" 500 400 0 900 600
  exits 1 relativity compare old new --report report
  mv report "moved here"
  rm -r old new
  { echo "<script>" && cat "$SOURCE/tests/system/report_probe.js" && echo "</script>"; } >>"moved here/index.html"
  found=$(browse "moved here/index.html" | sed -n 's|.*<output>\(.*\)</output>.*|\1|p')
  [[ $found ]] || fail "the page did not load: $(tail -n 5 browser.log)"
  equal "$(jq -r .heading <<<"$found")" "$(jq -nr --arg name "$name" '$name | @uri')"
  equal "$(jq -r .title <<<"$found")" "1 failed, 1 passed"
  equal "$(jq -c '[.images, .loaded, .errors]' <<<"$found")" "[8,8,0]"
  equal "$(jq -c '[.zoomScale, .zoomShowsChange, .zoomFollowsPointer]' <<<"$found")" "[1,true,true]"
  contains "$(jq -r .wipe <<<"$found")" "20%"
}

run_tests
