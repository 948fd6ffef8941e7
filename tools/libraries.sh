# shellcheck shell=bash
# Fetches the libraries that the page and the Windows programs are built from. tools/web.sh and
# tools/windows.sh source it, and add what only they need to its two lists.

# These Debian 12 packages are compiled from source. Each one's version must begin as given here.
declare -A library_sources=([libsdl2]=2.26.5 [libsdl2-ttf]=2.20.1 [freetype]=2.12.1 [imgui]=1.86 [zlib]=1.2.13
  [lua5.4]=5.4.4 [utf8proc]=2.8.0)
# These Debian 12 packages are only headers, or the font. Each one's version must begin as given here.
declare -A library_headers=([libfmt-dev]=9.1.0 [libhwy-dev]=1.0.3 [libtomlplusplus-dev]=3.3.0
  [nlohmann-json3-dev]=3.11.2 [libeigen3-dev]=3.4.0 [libutfcpp-dev]=3.2.3 [fonts-play]=1.002)

debian_mirror() {
  # shellcheck disable=SC2016
  apt-get indextargets --format '$(REPO_URI)' 'Label: Debian' | sed -n 1p
}

# fetch_libraries FOLDER unpacks the sources into FOLDER/NAME, the rest into FOLDER/usr, and every
# licence into FOLDER/notices. It installs none of them, and leaves apt's own package lists alone.
fetch_libraries() {
  local folder=$1 name wanted
  wanted=$(declare -p library_sources library_headers)
  [[ $(cat "$folder/wanted" 2>/dev/null) != "$wanted" ]] || return 0

  local mirror=${MIRROR:-$(debian_mirror)}
  if [[ -z $mirror ]]; then
    echo "The libraries come from Debian, through apt-get. Set MIRROR to the address of a Debian mirror." >&2
    return 1
  fi
  install_missing dpkg-dev debian-archive-keyring
  echo "Fetching the libraries." >&2
  rm -rf "$folder"
  mkdir -p "$folder"/apt/{lists,archives}/partial "$folder/notices"
  printf "%s [signed-by=/usr/share/keyrings/debian-archive-keyring.gpg] %s bookworm main\n" \
    deb "$mirror" deb-src "$mirror" >"$folder/apt/sources.list"
  local apt=(apt-get -qq -o "Dir::Etc::SourceList=$folder/apt/sources.list" -o Dir::Etc::SourceParts=/dev/null
    -o "Dir::State::Lists=$folder/apt/lists" -o Dir::State::Status=/dev/null -o "Dir::Cache=$folder/apt"
    -o "APT::Sandbox::User=$(id -un)")
  "${apt[@]}" update --error-on=any
  (
    cd "$folder/apt" || exit
    "${apt[@]}" source --download-only --only-source "${!library_sources[@]}" >/dev/null
    "${apt[@]}" download "${!library_headers[@]}"
  )
  for name in "${!library_sources[@]}"; do
    dpkg-source -q --no-check --no-copy -x "$folder/apt/${name}_${library_sources[$name]}"*.dsc "$folder/$name" >/dev/null
    cp "$folder/$name/debian/copyright" "$folder/notices/$name.txt"
  done
  for name in "${!library_headers[@]}"; do
    dpkg-deb -x "$folder/apt/${name}_${library_headers[$name]}"*.deb "$folder"
    cp "$folder/usr/share/doc/$name/copyright" "$folder/notices/${name%-dev}.txt"
  done
  cp /usr/share/common-licenses/Apache-2.0 "$folder/notices/Apache-2.0.txt" # Highway's notice refers to it.
  rm -r "$folder/apt"
  echo "$wanted" >"$folder/wanted"
}
