#!/usr/bin/env bash
# Uses an installed package, away from the checkout.
# usage: check-package.sh PATH_OF_FENLEI
set -euo pipefail
work=$(mktemp -d)
server=
trap '[ -z "$server" ] || { kill "$server"; wait "$server"; }; rm -rf "$work"' EXIT

fenlei=$1
cd "$work"

printf '类别,正文\n地震,山区发生地震\n火灾,仓库深夜起火\n' > news.csv
"$fenlei" import news news.csv
"$fenlei" classify news 仓库起火 --json | grep -q '"category":"火灾"'

"$fenlei" serve --sample --port 0 --json > address &
server=$!
until [ -s address ]; do kill -0 "$server"; sleep 0.2; done
url=$(cut -d'"' -f4 address)
script=$(curl -fsS "$url/" | grep -o 'assets/[^"]*\.js' | head -1)
curl -fsS -o /dev/null "$url/$script"
echo 'The package imports, classifies and serves the explorer.'
