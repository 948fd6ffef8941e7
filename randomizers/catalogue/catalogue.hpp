#pragma once

#include <filesystem>
#include <string>
#include <string_view>
#include <vector>

#include "randomizers/core/randomizer.hpp"
#include "randomizers/io/bad_input.hpp"

// These functions turn names and definition files into randomizers. They throw BadInput.
namespace drought {

/// The built-in randomizers deal pieces from a seed, or pieces by the well, or holes in garbage.
enum class BuiltinGroup : std::uint8_t { pieces, watchers, holes };
inline constexpr std::array builtin_groups{BuiltinGroup::pieces, BuiltinGroup::watchers,
                                           BuiltinGroup::holes};
std::string_view name_of(BuiltinGroup group);

/// Returns the names of a group's built-in randomizers, in the order in which they are listed.
const std::vector<std::string>& builtin_names(BuiltinGroup group = BuiltinGroup::pieces);
/// Returns the names of every group.
const std::vector<std::string>& all_builtin_names();

bool is_builtin(const Randomizer& randomizer);

/// Finds a built-in randomizer by its name or an alias, in any case, or else loads a file.
Randomizer find_randomizer(std::string_view name_or_file);

/// Finds each name or file in a comma-separated list. "all" stands for those of one group.
std::vector<Randomizer> find_randomizers(std::string_view list,
                                         BuiltinGroup all = BuiltinGroup::pieces);

Randomizer load_randomizer(const std::filesystem::path& file, Alphabet alphabet = tetrominoes);

/// Reads a definition: a Lua script if `file` ends in .lua, or else TOML. `file` appears in
/// messages, and names a randomizer that has no `name`. `alphabet` is for a definition that names
/// no symbols of its own.
Randomizer parse_randomizer(std::string_view definition, std::string_view file,
                            Alphabet alphabet = tetrominoes);

}  // namespace drought
