# shellcheck shell=bash
# Makes fresh Debian systems in folders, which are removed at the end. Source it from the top of the
# tree, as root. Set MIRROR to pick another Debian mirror.

# shellcheck source=tools/packages.sh
source tools/packages.sh
install_missing debootstrap git

roots=$(mktemp -d "$PWD/build-root-XXXXXX")
trap 'rm -rf --one-file-system "$roots"' EXIT

# make_root NAME SUITE installs a minimal Debian of that suite in the folder NAME.
make_root() {
  debootstrap --variant=minbase --include=sudo "$2" "$roots/$1" ${MIRROR:+"$MIRROR"} >/dev/null
  # The new system reaches the mirror with this machine's network settings.
  apt-config dump | grep -iE '^Acquire::(https?::|Check-)' >"$roots/$1/etc/apt/apt.conf.d/90host" || true
  cp /etc/resolv.conf /etc/hosts "$roots/$1/etc/"
}

# inside NAME COMMAND... runs a command in that system. /proc and /dev are mounted only while it runs.
inside() {
  # shellcheck disable=SC2016
  unshare --mount --fork bash -c 'mount --bind "$0" "$0" && mount --rbind /proc "$0/proc" &&
    mount --rbind /dev "$0/dev" && exec chroot "$0" "$@"' "$roots/$1" "${@:2}"
}

# add_user NAME gives that system an ordinary user with sudo, and clones the last commit into ~/drought.
add_user() {
  git clone --quiet --bare . "$roots/$1/srv/drought.git"
  inside "$1" bash -ec '
    useradd --create-home --shell /bin/bash user
    echo "user ALL=(ALL) NOPASSWD: ALL" >/etc/sudoers.d/user
    chown -R user /srv/drought.git
    apt-get -qq update && apt-get -qq install -y --no-install-recommends git >/dev/null
    su - user -c "git clone --quiet file:///srv/drought.git"'
}

# as_user NAME SCRIPT runs a script as that system's user, in ~/drought. The script stops at its first
# failure, even within a pipe.
as_user() { inside "$1" su - user -c "set -eo pipefail; cd drought; $2"; }
