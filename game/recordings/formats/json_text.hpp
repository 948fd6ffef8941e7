#pragma once

#include <streambuf>

#include "game/recordings/source.hpp"

namespace drought::recordings {

/// The JSON in a file, for a parser to take a value at a time. There may be one value or several,
/// among comments or in Markdown's fences, and they may be quoted as Python prints them.
class JsonText final : public std::streambuf {
 public:
  /// Returns true if a file starts as JSON does.
  static bool starts(const Source& source);

  explicit JsonText(Source& source);

  /// Moves on to where the next value starts. Returns false at the end of the file, and throws
  /// BadInput at anything that is neither a value nor a comment.
  bool find_value();
  /// Returns the name of the file, and the line and column of the last character that was taken.
  std::string place();
  /// Returns true if more has been asked for than the file has.
  bool ran_out() const { return ran_out_; }

 private:
  int_type underflow() override;
  void count_lines();
  std::string rest_of_line();

  Source& source_;
  bool single_quotes_ = false;
  /// In Markdown, anything outside the fences is prose.
  bool markdown_ = false;
  bool fenced_ = false;
  std::string chunk_;
  bool ran_out_ = false;
  /// The line and the column have been counted up to `counted_` in the chunk.
  std::uint64_t line_ = 1;
  std::uint64_t column_ = 0;
  std::size_t counted_ = 0;
};

}  // namespace drought::recordings
