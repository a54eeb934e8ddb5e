#!/usr/bin/env bash
# Follows the documented ways of installing, from the last commit, with the Node and npm on the PATH.
set -euo pipefail
cd "$(dirname "$0")/.."
work=$(mktemp -d)
server=
stop() { [ -z "$server" ] || { kill -- "-$server"; wait "$server" || true; }; server=; }
trap 'stop; rm -rf "$work"' EXIT
unset DATABASE_URL TEST_DATABASE_URL
echo "Node $(node --version), npm $(npm --version 2> /dev/null)"

git clone --quiet . "$work/clone"
cd "$work/clone"

# Job control gives npm and the server a process group, so that both can be stopped.
set -m
FENLEI_PORT=0 npm start --silent -- --json > "$work/address" < /dev/null &
server=$!
set +m
until [ -s "$work/address" ]; do kill -0 "$server"; sleep 0.5; done
url=$(cut -d'"' -f4 "$work/address")
curl -fs --retry 120 --retry-delay 1 -o /dev/null "$url/readyz"
node bin/fenlei.js classify sample 仓库深夜起火 --url "$url" --json | grep -q '"category":"火灾"'
stop
echo 'npm start serves the sample.'
npm test --silent -- test/project.test.ts test/service/segmenting.test.ts

# usage: install NAME ARGUMENTS...
install() {
  npm install --global --prefix "$work/$1" --allow-scripts=nodejieba "${@:2}" > "$work/$1.log" 2>&1 ||
    { tail -50 "$work/$1.log"; exit 1; }
  "$work/clone/scripts/check-package.sh" "$work/$1/bin/fenlei"
  lines=$(wc -l < "$work/$1.log") megabytes=$(du -sm "$work/$1" | cut -f1)
  echo "From $1: $lines lines of output, $megabytes MB."
}
tarball=$work/$(npm pack --silent --pack-destination "$work" | tail -1)
cd "$work"
install tarball "$tarball"
most_lines=$((lines + 10)) most_megabytes=$((megabytes + 10))
install git --allow-git=root "git+file://$work/clone"
if [ "$lines" -gt "$most_lines" ] || [ "$megabytes" -gt "$most_megabytes" ]; then
  head -50 git.log
  echo 'An install from git must be as quiet and as small as one from the tarball.'
  exit 1
fi
