# Shared by the other scripts: installs what a Debian or Ubuntu machine lacks.

BUILD_PACKAGES="build-essential pkg-config libwayland-dev libasound2-dev curl ca-certificates"
RUN_PACKAGES="libxkbcommon-x11-0 libxcursor1 libxi6 libxrandr2 libx11-xcb1 libvulkan1 mesa-vulkan-drivers libegl1 libgl1-mesa-dri"

need_packages() {
    if ! command -v dpkg-query >/dev/null; then
        echo "This is not Debian or Ubuntu, so install your system's counterparts of: $*" >&2
        return
    fi
    local package missing=() as_root=()
    for package in "$@"; do
        [[ $(dpkg-query -W -f '${db:Status-Status}' "$package" 2>/dev/null) == installed* ]] || missing+=("$package")
    done
    ((${#missing[@]})) || return 0
    ((EUID == 0)) || as_root=(sudo)
    echo "Installing ${missing[*]}" >&2
    "${as_root[@]}" apt-get update -qq
    "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends "${missing[@]}"
}

# Debian's own Rust is too old for Bevy, so a missing or old one is replaced by rustup's.
need_rust() {
    local least found
    least=$(sed -n 's/^rust-version = "\(.*\)"/\1/p' "$(dirname "${BASH_SOURCE[0]}")/../Cargo.toml")
    PATH="${CARGO_HOME:-$HOME/.cargo}/bin:$PATH"
    found=$(rustc --version 2>/dev/null | cut -d' ' -f2) || true
    if [[ $(printf '%s\n' "$least" "$found" | sort -V | head -n1) == "$least" ]]; then
        return
    elif command -v rustup >/dev/null; then
        rustup toolchain install "$least"
        export RUSTUP_TOOLCHAIN=$least
    else
        curl --proto '=https' -sSf https://sh.rustup.rs | sh -s -- -y --no-modify-path
    fi
}

# The community's own library, as a peer. Sets $peers to its Python environment.
need_toollib() {
    need_packages python3-venv
    peers=${XDG_CACHE_HOME:-$HOME/.cache}/minesweeper/benchmark
    [[ -x $peers/bin/pip ]] || python3 -m venv "$peers"
    "$peers/bin/pip" install --quiet --disable-pip-version-check ms-toollib==1.5.20
}

# need_python NAME PIP_ARGUMENT...: installs packages into the Python environment NAME. Sets $python_bin to its programs.
need_python() {
    need_packages python3-venv
    python_bin=${XDG_CACHE_HOME:-$HOME/.cache}/minesweeper/python-$1/bin
    [[ -x $python_bin/pip ]] || python3 -m venv "${python_bin%/bin}"
    "$python_bin/pip" install --quiet --disable-pip-version-check "${@:2}"
}
