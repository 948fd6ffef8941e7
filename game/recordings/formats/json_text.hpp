#pragma once

#include <streambuf>

#include "game/recordings/source.hpp"

namespace drought::recordings {

/// The JSON in a file, for a parser to take a value at a time. There may be one value or several,
/// among comments or in Markdown's fences, and they may be quoted as Python prints them.
class JsonText final : public std::streambuf {
 public:
  /// Returns true if a file that starts like this holds JSON.
  static bool starts(std::string_view head);

  explicit JsonText(Source& source);

  /// Moves on to where the next value starts. Returns false at the end of the file, and throws
  /// BadInput at anything that is neither a value nor a comment.
  bool find_value();
  /// Returns the line that has been reached, counted from 1.
  std::uint64_t line();

 private:
  int_type underflow() override;
  std::string rest_of_line();

  const std::string& name_;
  bool single_quotes_ = false;
  /// In Markdown, anything outside the fences is prose.
  bool markdown_ = false;
  bool fenced_ = false;
  SourceText text_;
  std::string chunk_;
  /// How many lines have ended, up to this place in the chunk.
  std::uint64_t lines_passed_ = 0;
  std::size_t counted_ = 0;
};

}  // namespace drought::recordings
