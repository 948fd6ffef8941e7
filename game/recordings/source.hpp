#pragma once

#include <cstdint>
#include <functional>
#include <string>

#include "randomizers/io/text.hpp"

namespace drought::recordings {

/// A file that is read once from start to end, either as bytes or as text. Its head can be looked
/// at until the reading begins.
class Source {
 public:
  static constexpr std::size_t head_size = 1 << 16;

  /// `next_chunk` returns an empty chunk at the end. `name` is for messages.
  Source(std::function<std::string()> next_chunk, std::string name);

  const std::string& name() const { return name_; }
  /// Returns at least the first `head_size` bytes, or all of a shorter file.
  std::string_view head() const { return head_; }
  /// Returns the head as UTF-8.
  std::string_view text_head() const { return text_head_; }
  bool head_is_all() const { return ended_; }

  /// Returns the next bytes, starting with the head, or nothing at the end.
  std::string next_bytes();
  /// Returns the next part of the file as UTF-8, starting with the head, or nothing at the end.
  std::string next_text();

 private:
  std::string fetch();

  std::function<std::string()> next_chunk_;
  std::string name_;
  TextDecoder decoder_;
  std::string head_;
  std::string text_head_;
  bool ended_ = false;
};

/// These return a place in a file, as it stands before the colon of a message.
std::string place_in(const std::string& file, std::uint64_t line);
std::string place_in(const std::string& file, std::uint64_t line, std::uint64_t column);

}  // namespace drought::recordings
