#pragma once

#include "game/recordings/reader.hpp"
#include "randomizers/cli/advice.hpp"
#include "tests/support.hpp"

namespace drought::test {

struct Read {
  /// A bar stands between two games, and a randomizer's name in brackets before its pieces.
  std::string letters;
  std::string notes;
  std::vector<recordings::GameInfo> games;

  std::string labels() const {
    std::string all;
    for (const recordings::GameInfo& game : games) all += (all.empty() ? "" : "|") + game.label;
    return all;
  }
};

inline Read read_text(std::string_view text, const recordings::Options& options = {}) {
  Read result;
  const auto next_chunk = [&] {
    const std::string_view chunk = text.substr(0, 4097);
    text.remove_prefix(chunk.size());
    return std::string(chunk);
  };
  const auto begin = [&](const recordings::GameInfo& info) {
    result.letters += result.letters.empty() || info.segment ? "" : "|";
    result.letters += info.claimed.empty() ? "" : "[" + info.claimed + "]";
    result.games.push_back(info);
  };
  recordings::read_chunks(
      next_chunk, "f", options,
      {begin, [&](std::span<const Symbol> pieces) { result.letters += tetrominoes.spell(pieces); },
       [&](const std::string& note) { result.notes += note; }});
  return result;
}

/// Returns what a command line would say of a text that needs a setting.
inline std::string advice_on(std::string_view text, const recordings::Options& options = {}) {
  try {
    read_text(text, options);
  } catch (const NeedsSetting& error) {
    CHECK_THAT(error.what(), !Contains("--"));
    return cli::with_advice(error);
  }
  return {};
}

inline std::string letters_of(const std::string& randomizer, Seed seed, std::size_t count) {
  return tetrominoes.spell(deal(find_randomizer(randomizer), seed, count));
}

/// `row` has '@' for the piece and '$' for its number.
inline std::string each(const std::string& letters, const std::string& row) {
  std::string text;
  for (std::size_t i = 0; i < letters.size(); ++i) {
    for (const char c : row)
      text += c == '$' ? std::to_string(i + 1) : std::string(1, c == '@' ? letters[i] : c);
  }
  return text;
}

}  // namespace drought::test
