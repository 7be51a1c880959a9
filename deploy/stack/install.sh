#!/usr/bin/env bash
# Installs Redis, MySQL, Kafka, Mailpit, nginx and wrk for the local stack, without Docker or root.
# They go into the user's cache folder, so that every clone shares one copy.
set -euo pipefail

here=$(cd "$(dirname "$0")" && pwd)
cache=${XDG_CACHE_HOME:-$HOME/.cache}/flashdraw

# need PROGRAM ADVICE stops the script unless PROGRAM is installed.
need() {
  command -v "$1" >/dev/null && return
  echo "The local stack needs $1. $2" >&2
  exit 1
}

install_servers() {
  need micromamba "Install micromamba (see mamba.readthedocs.io), and run this again."
  micromamba create --yes --quiet --prefix "$1" --override-channels --channel conda-forge --file "$2"
}

install_kafka() {
  need mvn "Install Apache Maven (on Debian or Ubuntu: apt-get install maven), and run this again."
  mvn --batch-mode --quiet --file "$2" dependency:copy-dependencies -DincludeScope=runtime -DoutputDirectory="$1"
}

# ensure NAME MANIFEST installs NAME unless it was already installed from this very manifest.
# The manifest is copied last, so an interrupted installation is done again.
ensure() {
  local dir=$cache/$1 manifest=$here/$2
  cmp -s "$manifest" "$dir/.manifest" && return
  echo "Installing $1 in $dir"
  rm -rf "$dir"
  "install_$1" "$dir" "$manifest"
  cp "$manifest" "$dir/.manifest"
}

need java "Install Java 17 or later (on Debian or Ubuntu: apt-get install default-jre-headless), and run this again."

mkdir -p "$cache"
exec 9>"$cache/install.lock"
flock 9 # two clones may install at once

ensure servers packages.txt
ensure kafka pom.xml
