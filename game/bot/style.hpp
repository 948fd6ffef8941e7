#pragma once

#include <cstdint>
#include <string>
#include <vector>

namespace drought::bot {

enum class Style : std::uint8_t { survive, stack };

inline std::vector<std::string> style_names() { return {"survive", "stack"}; }
inline std::string name_of(Style style) { return style_names()[static_cast<int>(style)]; }

}  // namespace drought::bot
