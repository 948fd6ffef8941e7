// Players will try these files, which cannot be read. Each is named, with what to do instead.

#include <algorithm>

#include "game/recordings/formats.hpp"
#include "randomizers/language/message.hpp"

namespace drought::recordings {
namespace {

using namespace std::string_view_literals;

std::string workbook_refusal(const std::string& file) {
  return tr("{file} is a workbook. Save the sheet with the pieces as CSV, and give that", file);
}

std::string movie_refusal(const std::string& file) {
  return tr(
      "{file} is an emulator movie, which has button presses but no pieces. Play it back under "
      "NestrisChamps and give its recording, or note the pieces as you watch",
      file);
}

std::string nullpomino_refusal(const std::string& file) {
  return tr(
      "{file} is a NullpoMino replay, which has a seed and key presses but no pieces. Note the "
      "pieces as you watch it; if you note them as they are placed, set 'placed'",
      file);
}

std::string picture_refusal(const std::string& file) {
  return tr("{file} is a picture or a video. Note the pieces in it as letters, like TJZOSLI", file);
}

std::string document_refusal(const std::string& file) {
  return tr("{file} is a word processor's document. Save it as plain text", file);
}

std::string page_refusal(const std::string& file) {
  return tr("{file} is a web page. Download the replay or recording itself, and give that", file);
}

std::string link_refusal(const std::string& file) {
  return tr(
      "{file} is only a link to a game. Drought fetches nothing: download the replay or recording, "
      "and give that",
      file);
}

std::string zip_refusal(const std::string& file) {
  return tr(
      "{file} is a zip archive. Unpack it and give the file inside; if it is a workbook, save the "
      "sheet as CSV",
      file);
}

std::string cartridge_refusal(const std::string& file) {
  return tr("{file} is an NES cartridge's image, and no recording of a game", file);
}

std::string pdf_refusal(const std::string& file) {
  return tr("{file} is a PDF. Copy the pieces out of it as text", file);
}

std::string binary_refusal(const std::string& file) {
  return tr(
      "{file} is not text, nor any recording that Drought knows: those are NestrisChamps', "
      "TETR.IO's, fumen and its own",
      file);
}

/// A refusal words the error for a file of this name.
using Refusal = std::string (*)(const std::string& file);

/// A file has this sign if it begins with `start`, and has `within` somewhere in its head.
struct Sign {
  std::string_view start;
  std::string_view within;
  Refusal refusal;
};

constexpr std::array signs_in_bytes{Sign{"PK\3\4", "xl/", workbook_refusal},
                                    Sign{"PK\3\4", "opendocument.spreadsheet", workbook_refusal},
                                    Sign{"PK\3\4", ".iwa", workbook_refusal},
                                    Sign{"PK\3\4", "Input Log", movie_refusal},
                                    Sign{"PK\3\4", "GameSettings.txt", movie_refusal},
                                    Sign{"PK\3\4", "word/", document_refusal},
                                    Sign{"PK\3\4", "opendocument.text", document_refusal},
                                    Sign{"PK\3\4", "", zip_refusal},
                                    Sign{"\xD0\xCF\x11\xE0", "", workbook_refusal},
                                    Sign{"FCM\x1A", "", movie_refusal},
                                    Sign{"VBM\x1A", "", movie_refusal},
                                    Sign{"FMV\x1A", "", movie_refusal},
                                    Sign{"NES\x1A", "", cartridge_refusal},
                                    Sign{"\x89PNG", "", picture_refusal},
                                    Sign{"\xFF\xD8\xFF", "", picture_refusal},
                                    Sign{"GIF8", "\0"sv, picture_refusal},
                                    Sign{"RIFF", "\0"sv, picture_refusal},
                                    Sign{"\x1A\x45\xDF\xA3", "", picture_refusal},
                                    Sign{"\0\0\0"sv, "ftyp", picture_refusal},
                                    Sign{"%PDF", "", pdf_refusal}};

constexpr std::array signs_in_text{
    Sign{"version ", "emuVersion", movie_refusal},
    Sign{"#NullpoMino", "", nullpomino_refusal},
    Sign{"", "version.core=", nullpomino_refusal},
    Sign{"", "name.mode=", nullpomino_refusal},
    Sign{"N4Ig", "", jstris_refusal},
    Sign{"<", "urn:schemas-microsoft-com:office:spreadsheet", workbook_refusal},
    Sign{"<", "opendocument.spreadsheet", workbook_refusal},
    Sign{"<!DOCTYPE html", "", page_refusal},
    Sign{"<!doctype html", "", page_refusal},
    Sign{"{\\rtf", "", document_refusal}};

/// Returns the refusal of a file, or null if the file may be a list of pieces.
Refusal refusal_of(const Source& source) {
  const auto sign_in = [](std::span<const Sign> signs, std::string_view bytes) -> Refusal {
    for (const Sign& sign : signs) {
      if (bytes.starts_with(sign.start) && bytes.find(sign.within) != std::string_view::npos)
        return sign.refusal;
    }
    return nullptr;
  };
  if (const Refusal refusal = sign_in(signs_in_bytes, source.head())) return refusal;
  const std::string_view text = trimmed(source.text_head());
  if (const Refusal refusal = sign_in(signs_in_text, text)) return refusal;
  if (text.starts_with("http") && text.find_first_of(" \r\n") == std::string_view::npos &&
      !fumen.recognises(source))
    return text.find("jstris") != std::string_view::npos ? jstris_refusal : link_refusal;
  const bool binary = std::ranges::count(text.substr(0, 1024), '\0') > 1;
  return binary ? binary_refusal : nullptr;
}

void refuse(Source& source, const Options& /*options*/, const Sink& /*sink*/) {
  refuse_unmarked_utf16(source.head(), source.name());
  throw BadInput(refusal_of(source)(source.name()));
}

}  // namespace

const Format foreign_file{[](const Source& source) { return refusal_of(source) != nullptr; },
                          refuse};

}  // namespace drought::recordings
