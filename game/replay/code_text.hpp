#pragma once

#include <optional>
#include <string>
#include <string_view>

// Bytes as a code that survives chat, links and being read aloud. docs/files.md has the layout.
namespace drought {

inline constexpr std::size_t most_code_bytes = 4'000'000;

/// Empty if the bytes are more than the limit.
std::optional<std::string> code_text(std::string_view bytes);
/// Takes a code, or a link that ends in one, in any case and with any spaces or dashes. Throws
/// BadInput with the cause. It never unpacks more than the limit.
std::string code_bytes(std::string_view text);

}  // namespace drought
