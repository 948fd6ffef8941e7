#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace drought {

/// One message of a gettext catalogue. The one whose English is empty holds the header.
struct Translation {
  std::string context;
  std::string english;
  /// This is empty unless the message has plural forms.
  std::string english_plural;
  std::vector<std::string> forms;
};

/// Reads a catalogue as msgfmt writes it, in a .mo file. Throws BadInput if it is no such file.
std::vector<Translation> read_catalogue(std::string_view bytes);

}  // namespace drought
