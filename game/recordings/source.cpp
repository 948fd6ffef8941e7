#include "game/recordings/source.hpp"

#include <utility>

#include "randomizers/language/message.hpp"

namespace drought::recordings {

Source::Source(std::function<std::string()> next_chunk, std::string name)
    : next_chunk_(std::move(next_chunk)), name_(std::move(name)) {
  while (!ended_ && head_.size() < head_size) head_ += fetch();
  text_head_ = decoder_.decode(head_);
}

std::string Source::fetch() {
  std::string bytes = ended_ ? std::string() : next_chunk_();
  ended_ = bytes.empty();
  return bytes;
}

std::string Source::next_bytes() { return head_.empty() ? fetch() : std::exchange(head_, {}); }

std::string Source::next_text() {
  std::string text = std::exchange(text_head_, {});
  while (text.empty() && !ended_) text = decoder_.decode(fetch());
  return text;
}

std::string place_in(const std::string& file, std::uint64_t line) {
  return tr("{file}: line {line}", file, std::to_string(line));
}

std::string place_in(const std::string& file, std::uint64_t line, std::uint64_t column) {
  // Translators: The column counts the characters of the line.
  return tr("{file}: line {line}, column {column}", file, std::to_string(line),
            std::to_string(column));
}

}  // namespace drought::recordings
