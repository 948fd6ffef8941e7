#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "randomizers/core/kind.hpp"
#include "randomizers/core/randomizer.hpp"
#include "randomizers/io/document.hpp"

namespace drought {

/// A Lua script, as UTF-8 with plain line ends. Its definition is TOML that quotes it, so it
/// travels in replays and codes as any other does.
struct ScriptFile {
  static constexpr std::size_t max_bytes = 100'000;

  /// Without its folder.
  std::string name;
  std::string code;
  ScriptMath math = ScriptMath::precise;

  static bool is_named(std::string_view file);
  /// Throws BadInput if it is too large.
  static ScriptFile from_bytes(std::string_view bytes, std::string_view file);
  /// Empty if the definition is of another kind.
  static std::optional<ScriptFile> in(const Field& definition);
  static std::optional<ScriptFile> of(const Randomizer& randomizer);

  std::string definition() const;
  /// Returns a definition without the line that says which arithmetic a script uses.
  static std::string_view without_format(std::string_view definition);
};

}  // namespace drought
