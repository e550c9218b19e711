# Sourced by the scripts beside it, from the project's folder.

tools=$PWD/target/ci-tools
mkdir -p "$tools"
# Nothing is built twice here, or debugged.
export CARGO_INCREMENTAL=${CARGO_INCREMENTAL-0} CARGO_PROFILE_DEV_DEBUG=false

has() { command -v "$1" >/dev/null; }

# Installs those of the named Debian packages that are missing.
install_packages() {
    local package missing=()
    for package; do
        dpkg -s "$package" >/dev/null 2>&1 || missing+=("$package")
    done
    ((${#missing[@]})) || return 0
    local as_root=(env DEBIAN_FRONTEND=noninteractive)
    ((EUID == 0)) || as_root=(sudo "${as_root[@]}")
    "${as_root[@]}" apt-get update -q
    "${as_root[@]}" apt-get install -qy --no-install-recommends "${missing[@]}"
}

# Makes a folder of conda-forge's packages, unless it is there. Options may follow the folder.
conda_forge() {
    [[ -d $1/conda-meta ]] && return
    # Debian has no package of it, so it cannot be installed here like the rest.
    has micromamba || { echo "$0: put micromamba on the PATH; it installs from conda-forge" >&2; return 1; }
    micromamba create -qy -c conda-forge -p "$@"
}

# Makes the standard library of each named target available. Where rustup cannot add it, cargo is
# set to build it from its source, which then lies in `$library`.
add_targets() {
    rustup target add "$@" >/dev/null 2>&1 && return
    conda_forge "$tools/rust-src" --no-deps "rust-src=$(rustc --version | cut -d' ' -f2)"
    library=$tools/rust-src/lib/rustlib/src/rust/library
    export RUSTC_BOOTSTRAP=1 __CARGO_TESTS_ONLY_SRC_ROOT=$library CARGO_UNSTABLE_BUILD_STD=std,panic_unwind,test
}

# Installs every language that the tests run, and a browser.
install_languages() {
    local pair packages=(fonts-noto-cjk libmono-system-numerics4.0-cil)
    for pair in gcc:gcc g++:g++ javac:default-jdk-headless python3:python3-venv pypy3:pypy3 \
        node:nodejs npm:npm go:golang-go mcs:mono-mcs chromium:chromium; do
        has "${pair%%:*}" || packages+=("${pair#*:}")
    done
    install_packages "${packages[@]}"
    # Debian's Kotlin is too old for the solutions that people write.
    conda_forge "$tools/conda" kotlin actionlint
}

# Runs `cargo test` with those, where a language that is missing fails its tests.
test_with_languages() {
    # The tests start Python thousands of times, and Debian's starts far sooner than a version manager's.
    mkdir -p "$tools/bin"
    [[ ! -x /usr/bin/python3 ]] || ln -sf /usr/bin/python3 "$tools/bin"
    CI=true PATH=$tools/bin:$PATH:$tools/conda/libexec/kotlin/bin cargo test "$@"
}
