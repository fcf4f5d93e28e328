#!/usr/bin/env bash
# Gradescope runs this once, when it builds the image. Node and the packages are installed beside this file.
set -euo pipefail
source=/autograder/source
[[ -d "$(dirname "$0")/playmark" ]] && source="$(cd "$(dirname "$0")" && pwd)"
export PATH="$source/node/bin:$PATH"

recent='const [major, minor] = process.versions.node.split(".").map(Number); process.exit(major * 1000 + minor >= 20019 ? 0 : 1)'
if ! command -v npm >/dev/null || ! node -e "$recent" 2>/dev/null; then
  command -v curl >/dev/null || (apt-get update && apt-get install -y curl ca-certificates)
  releases=https://nodejs.org/dist/latest-v22.x
  machine="$(uname -m | sed 's/x86_64/x64/; s/aarch64/arm64/')"
  mkdir -p "$source/node"
  cd "$source/node"
  curl -fsSL "$releases/SHASUMS256.txt" | grep "linux-$machine.tar.gz$" >checksum
  archive="$(awk '{ print $2 }' checksum)"
  curl -fsSLO "$releases/$archive"
  sha256sum --check checksum
  tar -xzf "$archive" --strip-components=1
  rm "$archive" checksum
  hash -r
fi

cd "$source/playmark"
if [[ -f package-lock.json || -f npm-shrinkwrap.json ]]; then install=ci; else install=install; fi
npm "$install" --omit=dev --ignore-scripts --prefer-offline --no-audit --no-fund

# An adopted assignment has packages of its own. They go into the image, so that no submission waits for them.
if compgen -G "$source/course/solution/*/package-lock.json" >/dev/null; then
  PLAYMARK_PACKAGES="$source/packages" node bin/gradescope.js "$source" --install
fi
