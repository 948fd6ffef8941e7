#pragma once

#include <filesystem>
#include <functional>
#include <span>
#include <string>
#include <vector>

#include "randomizers/core/alphabet.hpp"

// Reads the pieces of a real game, however people keep them: letters or digits, run together or
// separated, a CSV column, Drought's own JSON and its replays. Text streams through in constant
// memory. Whatever is wrong throws BadInput, with the line and column.
namespace drought::recordings {

struct Options {
  /// The pieces that the digits 0, 1, 2... stand for; a '.' skips a digit. Empty for none.
  std::string order;
  /// Which CSV column, by its heading or its number from 1. Empty to work it out.
  std::string column;
  /// A replay is played through whatever that costs.
  bool trusted = false;
};

struct Sink {
  /// Comes before each stretch of pieces, with its randomizer's name if the file gives one.
  std::function<void(const std::string&)> segment;
  std::function<void(std::span<const Symbol>)> pieces;
  /// Something that the user should know, such as a skipped title.
  std::function<void(const std::string&)> note;
};

/// One that adds to these, across any segments.
Sink gathering(std::vector<Symbol>& all, std::vector<std::string>& notes);

/// Reads standard input for "-".
void read(const std::filesystem::path& file, const Options& options, const Sink& sink);

/// As read(), from chunks of bytes, the last of them empty. `name` is for messages.
void read_chunks(const std::function<std::string()>& next_chunk, const std::string& name,
                 const Options& options, const Sink& sink);

/// All the pieces, across any segments.
std::vector<Symbol> read_all(const std::filesystem::path& file, const Options& options,
                             std::vector<std::string>& notes);

}  // namespace drought::recordings
