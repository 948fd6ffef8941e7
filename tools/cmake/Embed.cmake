# Writes the source file for drought_embed().
set(entries "")
foreach(file IN LISTS FILES)
  get_filename_component(name ${file} NAME_WLE)
  file(SIZE ${file} size)
  file(READ ${file} hex HEX)
  string(REGEX REPLACE "(..)" "\\\\x\\1" escaped "${hex}")
  string(APPEND entries "    {\"${name}\", {\"${escaped}\", ${size}}},\n")
endforeach()
file(WRITE ${OUTPUT} "#include \"randomizers/io/asset.hpp\"
namespace drought {
std::span<const Asset> ${FUNCTION}() {
  static constexpr Asset assets[] = {
${entries}  };
  return assets;
}
}
")
