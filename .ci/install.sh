# Sourced by the scripts beside it.

# Takes NAME:PACKAGE pairs, and installs the Debian package of each command or file that is missing.
install_missing() {
    local need missing=() as_root=()
    for need in "$@"; do
        command -v "${need%:*}" >/dev/null || [ -e "${need%:*}" ] || missing+=("${need#*:}")
    done
    ((${#missing[@]})) || return 0
    echo "Installing with apt-get: ${missing[*]}"
    ((EUID == 0)) || as_root=(sudo)
    "${as_root[@]}" apt-get update
    "${as_root[@]}" apt-get install -y --no-install-recommends "${missing[@]}"
}
