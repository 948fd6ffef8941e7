#pragma once

#include <span>
#include <string>
#include <string_view>

#include "tools/exports/portable.hpp"

namespace drought::exports {

struct Language {
  /// As --to takes it, and as the names of its files end.
  std::string_view name;
  std::string_view extension;
  /// A text, as a literal that is only ever data.
  std::string (*literal)(const std::string&);
  /// What stands around the items of a list, and of a list within it.
  std::string_view list;
  std::string_view inner_list;
  /// The number of a list's first item.
  int first = 0;
};

std::span<const Language> languages();

/// The whole file.
std::string written_in(const Language& language, const Portable& table);

}  // namespace drought::exports
