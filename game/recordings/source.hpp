#pragma once

#include <functional>
#include <string>

#include "randomizers/io/text.hpp"

namespace drought::recordings {

/// A file's bytes, read once from end to end. Its head can be looked at first.
class Source {
 public:
  static constexpr std::size_t head_size = 1 << 16;

  /// `next_chunk` gives an empty one at the end. `name` is for messages.
  Source(std::function<std::string()> next_chunk, std::string name);

  const std::string& name() const { return name_; }
  /// The first head_size bytes or more, if there are so many. Look before reading on.
  std::string_view head() const { return head_; }
  /// Starts with the head, and is empty at the end.
  std::string next_bytes();

 private:
  std::string fetch();

  std::function<std::string()> next_chunk_;
  std::string name_;
  std::string head_;
  bool ended_ = false;
};

/// A source as UTF-8, for the formats that are text.
class SourceText {
 public:
  explicit SourceText(Source& source) : source_(source) {}

  /// The next `least` bytes or more, or all that are left.
  std::string next(std::size_t least = 1);
  std::string rest() { return next(std::string::npos); }
  bool ended() const { return ended_; }

 private:
  Source& source_;
  TextDecoder decoder_;
  bool ended_ = false;
};

}  // namespace drought::recordings
