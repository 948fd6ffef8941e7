#pragma once

// Plain words for what people give in place of TOML, where the parser's would not help.

#include <string_view>

namespace drought {

/// Throws OtherSortOfFile for a spreadsheet or the like, and BadInput for another encoding.
void refuse_other_sorts(std::string_view text, std::string_view file, int first_line);

/// What is likely to be wrong with a line, from 1, that the parser has refused; or else its
/// `words`.
std::string_view plain_cause(std::string_view words, std::string_view text, std::size_t line);

}  // namespace drought
