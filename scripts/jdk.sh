# shellcheck shell=bash
# Sourced: exports JAVA_HOME as a JDK 25 or newer, or says how to get one and exits 2.
# It reads each candidate's release file, because starting a JVM to ask would slow every launch.

is_jdk_25() {
  local line
  [[ -x $1/bin/javac && -r $1/release ]] || return 1
  while IFS= read -r line; do
    if [[ $line =~ ^JAVA_VERSION=\"([0-9]+) ]]; then
      ((BASH_REMATCH[1] >= 25))
      return
    fi
  done <"$1/release"
  return 1
}

find_jdk_25() {
  local home folder
  for home in "${JAVA_HOME:-}" /usr/lib/jvm/* /usr/lib64/jvm/* /usr/java/* /opt/java/* /opt/*jdk* /usr/local/*jdk* \
    "${HOME:-}"/.sdkman/candidates/java/* "${HOME:-}"/.jdks/* "${HOME:-}"/.asdf/installs/java/* \
    {,"${HOME:-}"}/Library/Java/JavaVirtualMachines/*/Contents/Home \
    {/opt/homebrew,/usr/local}/opt/openjdk*/libexec/openjdk.jdk/Contents/Home; do
    if is_jdk_25 "$home"; then
      export JAVA_HOME=$home
      return 0
    fi
  done
  while IFS= read -r folder; do
    home=$(readlink -f "$folder")
    if is_jdk_25 "${home%/bin/javac}"; then
      export JAVA_HOME=${home%/bin/javac}
      return 0
    fi
  done < <(type -ap javac)
  return 1
}

if ! find_jdk_25; then
  cat >&2 <<'MESSAGE'
Tiltwalk needs JDK 25, and none was found.
Install one from https://adoptium.net/temurin/releases/?version=25 or with your package manager
(apt install openjdk-25-jdk, brew install openjdk@25), or point JAVA_HOME at one that you have.
MESSAGE
  exit 2
fi
