#!/usr/bin/env bash
# A throwaway Postgres on loopback, for the tests, the benchmark and the fault script.
# usage: postgres.sh start|crash|stop DIRECTORY PORT
set -euo pipefail
action=$1 directory=$2 port=$3

# Debian keeps the server's programs off the PATH.
bin=$(dirname "$(command -v pg_ctl || ls -d /usr/lib/postgresql/*/bin/pg_ctl | sort -V | tail -1)")
owner=()
if [ "$(id -u)" = 0 ]; then
  owner=(runuser -u postgres --)
  install -d -o postgres -m 700 "$directory"
fi
control() { (cd / && "${owner[@]}" "$bin/pg_ctl" --silent -D "$directory" "$@"); }

case $action in
  start)
    [ -f "$directory/PG_VERSION" ] || control init -o '--username=postgres --auth=trust --encoding=UTF8 --no-locale --no-sync'
    control start -l "$directory/log" -o "-p $port -h 127.0.0.1 -k ''"
    ;;
  crash) control stop -m immediate ;;
  stop) control stop -m fast ;;
esac
