#pragma once

#include <span>
#include <string>
#include <string_view>

#include "tools/exports/portable.hpp"

namespace drought::exports {

struct Language {
  /// These are the language's name and the ending of its files.
  std::string_view name;
  std::string_view extension;
  /// This quotes text as a literal that can only ever be data.
  std::string (*literal)(const std::string&);
  /// These patterns wrap the items of a list, and those of a list within a list.
  std::string_view list;
  std::string_view inner_list;
  /// The number of a list's first item.
  int first = 0;
};

std::span<const Language> languages();

/// Returns the whole of the exported file.
std::string written_in(const Language& language, const Portable& table);

}  // namespace drought::exports
