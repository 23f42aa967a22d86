#!/bin/sh
# Runs the pinned Maven, fetching it once and checking it against its checksum.
set -eu

version=3.9.16
sha512=831a8591fe20c8243b1dbe7d71e3244f31d1665b0804b2e825e38cbbe5ce0cafb8338851f90780735568773e0a6cd07bbec107cda0b896b008b861075358b6f6
cache=${XDG_CACHE_HOME:-$HOME/.cache}/referee
home=$cache/apache-maven-$version
archive=apache-maven-$version-bin.tar.gz

fail() {
  echo "mvnw: $*" >&2
  exit 1
}

has() { command -v "$1" >/dev/null 2>&1; }

# An installed Maven knows the user's mirrors and proxies, so it is asked first.
fetch() {
  url=https://archive.apache.org/dist/maven/maven-3/$version/binaries/$archive
  if has mvn; then
    mvn -B -q org.apache.maven.plugins:maven-dependency-plugin:3.7.0:copy \
      -Dartifact="org.apache.maven:apache-maven:$version:tar.gz:bin" -DoutputDirectory=.
  elif has curl; then
    curl -fsSLO "$url"
  elif has wget; then
    wget -q "$url"
  else
    fail "fetching Maven $version needs mvn, curl or wget"
  fi
}

checksum() {
  if has sha512sum; then sha512sum "$1"; else shasum -a 512 "$1"; fi | cut -d ' ' -f 1
}

if [ ! -x "$home/bin/mvn" ]; then
  echo "mvnw: fetching Maven $version into $cache" >&2
  mkdir -p "$cache"
  (
    work=$(mktemp -d "$cache/fetch.XXXXXX")
    trap 'rm -rf "$work"' EXIT
    cd "$work"
    fetch >&2 || fail "could not fetch Maven $version"
    [ "$(checksum "$archive")" = "$sha512" ] || fail "$archive does not match its pinned checksum"
    tar -xzf "$archive"
    [ -d "$home" ] || mv "apache-maven-$version" "$home"
  )
fi

exec "$home/bin/mvn" "$@"
