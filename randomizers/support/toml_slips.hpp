#pragma once

// Plain words for what people give in place of TOML, where the parser's would not help.

#include <string_view>

namespace drought {

/// Throws OtherSortOfFile for a spreadsheet or the like, and BadInput for another encoding.
void refuse_other_sorts(std::string_view text, std::string_view file, int first_line);

}  // namespace drought
