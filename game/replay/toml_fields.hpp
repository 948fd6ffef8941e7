#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "game/match/replay.hpp"
#include "randomizers/io/document.hpp"

// A Setup's fields as they stand in a replay file.

namespace drought {

/// Returns the names of the endings as files have them, in the order of `Ending`.
std::vector<std::string> ending_names();

/// TOML wants every plain key before the first table, so the two are gathered apart.
struct TomlText {
  std::string keys;
  std::string tables;
};

TomlText setup_toml(const Setup& setup, int format);
std::string randomizer_table(std::string_view heading, const Randomizer& randomizer);
std::string handling_table(std::string_view heading, const Handling& handling);

/// Reads a replay's terms. It refuses any key that is neither theirs nor among `other_keys`.
Setup read_setup(const Field& root, int format, std::vector<std::string> other_keys);
/// Reads the tables of an array such as [[switch]], of which there may be at most `most`.
std::vector<Randomizer> read_randomizers(const Field& root, std::string_view key, std::size_t most,
                                         Randomizer (*admit)(Randomizer));
Handling read_handling(const Field& table, int format);
/// Reads a 64-bit number. TOML's own integers are signed, so it is written as a string.
std::uint64_t read_bits(const Field& field);

}  // namespace drought
