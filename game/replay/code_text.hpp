#pragma once

#include <optional>
#include <string>
#include <string_view>

// These functions spell bytes as a code that survives chat, links and being read aloud.
// docs/files.md has the layout.
namespace drought {

inline constexpr std::size_t most_code_bytes = 4'000'000;

struct CodeContent {
  int version = 1;
  std::string bytes;
};

/// Returns nothing if the content is larger than `most_code_bytes`.
std::optional<std::string> code_text(const CodeContent& content);

/// Reads a code, or a link that ends in one, in any case and with any spaces or dashes. It never
/// unpacks more than `most_code_bytes`. Throws BadInput with the cause.
CodeContent code_content(std::string_view text);

}  // namespace drought
