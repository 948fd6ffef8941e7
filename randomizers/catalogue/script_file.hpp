#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "randomizers/core/kind.hpp"
#include "randomizers/core/randomizer.hpp"
#include "randomizers/io/document.hpp"

namespace drought {

/// A ScriptFile is a Lua script, as UTF-8 with plain line ends. Its definition is TOML that quotes
/// the code, so that replays and challenge codes carry it like any other definition.
struct ScriptFile {
  static constexpr std::size_t max_bytes = 100'000;

  /// This is the file's name, without its folder.
  std::string name;
  std::string code;
  ScriptMath math = ScriptMath::precise;

  /// Returns true if the file's name is that of a Lua script.
  static bool is_named(std::string_view file);
  /// Throws BadInput if the script is larger than max_bytes.
  static ScriptFile from_bytes(std::string_view bytes, std::string_view file);
  /// Returns the script that a definition quotes, or nothing if it is of another kind.
  static std::optional<ScriptFile> in(const Field& definition);
  static std::optional<ScriptFile> of(const Randomizer& randomizer);

  std::string definition() const;
  /// Returns a definition without the line that says which arithmetic a script uses.
  static std::string_view without_format(std::string_view definition);
};

}  // namespace drought
