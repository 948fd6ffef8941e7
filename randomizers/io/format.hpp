#pragma once

#include "randomizers/io/document.hpp"
#include "randomizers/io/files.hpp"
#include "randomizers/language/message.hpp"

namespace drought {

/// The file is from a later release.
class NewerFormat : public Unreadable {
 public:
  explicit NewerFormat(const Field& field) : NewerFormat(field.place()) {}
  explicit NewerFormat(const std::string& place)
      : Unreadable(place + ": " + tr("this file is from a newer version of Drought")) {}
};

/// Returns the value of a `format` key. Throws NewerFormat if it is above `newest`.
inline int format_in(const Field& field, int newest) {
  const std::int64_t format = field.integer(1, INT64_MAX);
  if (format > newest) throw NewerFormat(field);
  return static_cast<int>(format);
}

/// Reads a file's `format` key, which must be done before the rest. Each sort of file has its own
/// series of numbers, of which `newest` is the one that this version writes.
inline int read_format(const Field& root, int newest) {
  return format_in(root.at("format"), newest);
}

}  // namespace drought
