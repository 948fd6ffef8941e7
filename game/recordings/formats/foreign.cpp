// Files that players will try, and that cannot be read. Each is named, with what to do instead.
#include <algorithm>

#include "game/recordings/formats.hpp"

namespace drought::recordings {
namespace {

using namespace std::string_view_literals;

constexpr const char* workbook_advice =
    " is a workbook. Save the sheet with the pieces as CSV, and give that";
constexpr const char* movie_advice =
    " is an emulator movie, which has button presses but no pieces. Play it back under "
    "NestrisChamps and give its recording, or note the pieces as you watch";
constexpr const char* nullpomino_advice =
    " is a NullpoMino replay, which has a seed and key presses but no pieces. Note the pieces as "
    "you watch it; if you note them as they are placed, add --placed";
constexpr const char* picture_advice =
    " is a picture or a video. Note the pieces in it as letters, like TJZOSLI";
constexpr const char* document_advice = " is a word processor's document. Save it as plain text";
constexpr const char* page_advice =
    " is a web page. Download the replay or recording itself, and give that";
constexpr const char* link_advice =
    " is only a link to a game. Drought fetches nothing: download the replay or recording, and "
    "give that";

/// It must start so, and have the other somewhere in its head.
struct Sign {
  std::string_view start;
  std::string_view within;
  const char* advice;
};

constexpr std::array signs_in_bytes{
    Sign{"PK\3\4", "xl/", workbook_advice},
    Sign{"PK\3\4", "opendocument.spreadsheet", workbook_advice},
    Sign{"PK\3\4", ".iwa", workbook_advice},
    Sign{"PK\3\4", "Input Log", movie_advice},
    Sign{"PK\3\4", "GameSettings.txt", movie_advice},
    Sign{"PK\3\4", "word/", document_advice},
    Sign{"PK\3\4", "opendocument.text", document_advice},
    Sign{"PK\3\4", "",
         " is a zip archive. Unpack it and give the file inside; if it is a workbook, save the "
         "sheet as CSV"},
    Sign{"\xD0\xCF\x11\xE0", "", workbook_advice},
    Sign{"FCM\x1A", "", movie_advice},
    Sign{"VBM\x1A", "", movie_advice},
    Sign{"FMV\x1A", "", movie_advice},
    Sign{"NES\x1A", "", " is an NES cartridge's image, and no recording of a game"},
    Sign{"\x89PNG", "", picture_advice},
    Sign{"\xFF\xD8\xFF", "", picture_advice},
    Sign{"GIF8", "\0"sv, picture_advice},
    Sign{"RIFF", "\0"sv, picture_advice},
    Sign{"\x1A\x45\xDF\xA3", "", picture_advice},
    Sign{"\0\0\0"sv, "ftyp", picture_advice},
    Sign{"%PDF", "", " is a PDF. Copy the pieces out of it as text"}};

constexpr std::array signs_in_text{
    Sign{"version ", "emuVersion", movie_advice},
    Sign{"#NullpoMino", "", nullpomino_advice},
    Sign{"", "version.core=", nullpomino_advice},
    Sign{"", "name.mode=", nullpomino_advice},
    Sign{"N4Ig", "", jstris_advice},
    Sign{"<", "urn:schemas-microsoft-com:office:spreadsheet", workbook_advice},
    Sign{"<", "opendocument.spreadsheet", workbook_advice},
    Sign{"<!DOCTYPE html", "", page_advice},
    Sign{"<!doctype html", "", page_advice},
    Sign{"{\\rtf", "", document_advice}};

/// Null if it may be a list of pieces.
const char* advice_for(std::string_view head) {
  const auto sign_in = [](std::span<const Sign> signs, std::string_view bytes) -> const char* {
    for (const Sign& sign : signs) {
      if (bytes.starts_with(sign.start) && bytes.find(sign.within) != std::string_view::npos)
        return sign.advice;
    }
    return nullptr;
  };
  if (const char* advice = sign_in(signs_in_bytes, head)) return advice;
  const std::string decoded = TextDecoder().decode(head);
  const std::string_view text = trimmed(decoded);
  if (const char* advice = sign_in(signs_in_text, text)) return advice;
  if (text.starts_with("http") && text.find_first_of(" \r\n") == std::string_view::npos &&
      !fumen.recognises(head))
    return text.find("jstris") != std::string_view::npos ? jstris_advice : link_advice;
  const bool binary = std::ranges::count(text.substr(0, 1024), '\0') > 1;
  return binary ? " is not text, nor any recording that Drought knows: those are NestrisChamps', "
                  "TETR.IO's, fumen and its own"
                : nullptr;
}

}  // namespace

const Format foreign_file{[](std::string_view head) { return advice_for(head) != nullptr; },
                          [](Source& source, const Options& /*options*/, const Sink& /*sink*/) {
                            refuse_unmarked_utf16(source.head(), source.name());
                            throw BadInput(source.name() + advice_for(source.head()));
                          }};

}  // namespace drought::recordings
