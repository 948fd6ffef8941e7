#include "game/recordings/source.hpp"

#include <utility>

namespace drought::recordings {

Source::Source(std::function<std::string()> next_chunk, std::string name)
    : next_chunk_(std::move(next_chunk)), name_(std::move(name)) {
  while (!ended_ && head_.size() < head_size) head_ += fetch();
}

std::string Source::fetch() {
  std::string bytes = ended_ ? std::string() : next_chunk_();
  ended_ = bytes.empty();
  return bytes;
}

std::string Source::next_bytes() { return head_.empty() ? fetch() : std::exchange(head_, {}); }

std::string SourceText::next(std::size_t least) {
  std::string text;
  while (!ended_ && text.size() < least) {
    const std::string bytes = source_.next_bytes();
    ended_ = bytes.empty();
    text += decoder_.decode(bytes);
  }
  return text;
}

}  // namespace drought::recordings
