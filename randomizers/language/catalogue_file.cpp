#include "randomizers/language/catalogue_file.hpp"

#include <cstdint>

#include "randomizers/io/bad_input.hpp"

namespace drought {
namespace {

/// A .mo file starts with five words: a mark, a revision, the number of messages, and the places of
/// two tables. Each row of a table is the length and the place of a string.
class CatalogueBytes {
 public:
  explicit CatalogueBytes(std::string_view bytes)
      : bytes_(bytes), unread_(bytes.size()), big_endian_(bytes.starts_with('\x95')) {
    if (bytes.size() < 20 || word(0) != 0x950412DE) {
      throw BadInput("this is not a compiled catalogue: make one from a .po file with msgfmt");
    }
  }

  std::uint64_t messages() const { return word(8); }
  std::string_view original(std::uint64_t index) { return string_at(word(12) + 8 * index); }
  std::string_view translation(std::uint64_t index) { return string_at(word(16) + 8 * index); }

 private:
  std::string_view part(std::uint64_t at, std::uint64_t length) const {
    if (at + length > bytes_.size()) throw BadInput("the catalogue is cut short");
    return bytes_.substr(at, length);
  }

  std::uint64_t word(std::uint64_t at) const {
    const std::string_view four = part(at, 4);
    std::uint64_t value = 0;
    for (std::size_t i = 0; i < 4; ++i)
      value = value << 8 | static_cast<unsigned char>(four[big_endian_ ? i : 3 - i]);
    return value;
  }

  std::string_view string_at(std::uint64_t row) {
    const std::string_view text = part(word(row + 4), word(row));
    // Rows that shared their bytes could make a small file fill the memory.
    if (text.size() > unread_) throw BadInput("the catalogue is damaged");
    unread_ -= text.size();
    return text;
  }

  std::string_view bytes_;
  std::size_t unread_;
  bool big_endian_;
};

/// Takes the text before `separator` off the front of `text`, or all of it if there is none.
std::string take_until(std::string_view& text, char separator) {
  const std::size_t end = text.find(separator);
  std::string taken(text.substr(0, end));
  text.remove_prefix(end == std::string_view::npos ? text.size() : end + 1);
  return taken;
}

}  // namespace

std::vector<Translation> read_catalogue(std::string_view bytes) {
  CatalogueBytes file(bytes);
  std::vector<Translation> all;
  for (std::uint64_t index = 0; index < file.messages(); ++index) {
    // An original is "context\4english\0plural", and a translation is its forms with \0 between.
    std::string_view original = file.original(index);
    Translation& one = all.emplace_back();
    if (original.find('\4') != std::string_view::npos) one.context = take_until(original, '\4');
    one.english = take_until(original, '\0');
    one.english_plural = original;
    for (std::string_view forms = file.translation(index); !forms.empty();)
      one.forms.push_back(take_until(forms, '\0'));
  }
  return all;
}

}  // namespace drought
