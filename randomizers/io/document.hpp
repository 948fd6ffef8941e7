#pragma once

#include <cstdint>
#include <filesystem>
#include <memory>
#include <span>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

#include "randomizers/io/bad_input.hpp"

namespace drought {

/// The file is not TOML with a mistake in it, but something else, such as a spreadsheet.
class OtherSortOfFile : public BadInput {
 public:
  using BadInput::BadInput;
};

/// A value in a TOML file is wrong. A host that has no file to show can go by the key.
class BadField : public BadInput {
 public:
  BadField(const std::string& place, std::string own_key, const std::string& cause)
      : BadInput(place + ": " + cause), key(std::move(own_key)) {}

  std::string key;
};

/// A value in a TOML file that knows its file, line and key. Every accessor throws BadInput that
/// names them if the value is not what was asked for.
class Field {
 public:
  /// Accepts UTF-8 or UTF-16, with any line ends. `file` and `first_line` are for messages.
  static Field parse(std::string_view bytes, std::string_view file, int first_line = 1);
  /// Parses text that a TextDecoder has already given.
  static Field parse_text(std::string text, std::string_view file, int first_line = 1);
  static Field read(const std::filesystem::path& path);

  const std::string& key() const { return key_; }
  int line() const { return line_; }
  /// Returns the place as "file:line".
  std::string place() const { return *file_ + ":" + std::to_string(line_); }
  /// Returns the text of the file, which this is a number in, with another number in its place.
  std::string replaced_in(std::string file_text, std::string_view number) const;
  bool is_number() const { return is_integer() || std::holds_alternative<double>(value_); }
  bool is_integer() const { return std::holds_alternative<std::int64_t>(value_); }
  /// Returns true for a whole number that was written with a + or a -. To TOML, +3 is just 3.
  bool is_signed() const { return signed_; }
  bool is_list() const { return std::holds_alternative<Array>(value_); }
  bool is_table() const { return std::holds_alternative<Table>(value_); }

  const std::string& text() const;
  bool flag() const;
  double number() const;
  std::int64_t integer(std::int64_t least, std::int64_t most) const;
  /// Returns the index of this text among `names`, in any case.
  std::size_t choice(const std::vector<std::string>& names) const;
  /// Returns the elements of an array.
  const std::vector<Field>& items() const;
  /// Returns the entries of a table, in the file's order.
  const std::vector<Field>& entries() const;

  /// Returns a table's entry, whose key may be in any case, or null.
  const Field* find(std::string_view key) const;
  const Field& at(std::string_view key) const;
  int integer_or(std::string_view key, int fallback, int least, int most) const;
  bool flag_or(std::string_view key, bool fallback) const;
  /// Returns the elements of the array under a key, or none if the key is absent.
  std::span<const Field> items_of(std::string_view key) const;
  std::string text_or(std::string_view key, std::string_view fallback) const;
  /// Refuses a table that has a key not among these, or has one twice.
  void allow_only(const std::vector<std::string>& keys) const;

  [[noreturn]] void fail(std::string_view cause) const;
  /// Returns `read()`, and gives this place to any BadInput that it throws.
  template <class Read>
  auto blamed_for(Read read) const {
    try {
      return read();
    } catch (const BadInput& error) {
      fail(error.what());
    }
  }

 private:
  struct Array {};
  struct Table {};
  struct Builder;

  std::shared_ptr<const std::string> file_;
  int line_ = 1;
  int column_ = 1;
  bool signed_ = false;
  std::string key_;
  std::variant<std::monostate, std::string, bool, std::int64_t, double, Array, Table> value_;
  std::vector<Field> children_;
};

/// Returns where the comment on a line of TOML starts, or else the line's size.
std::size_t start_of_comment(std::string_view line);
/// Returns UTF-8 text as a TOML string, quotes included.
std::string toml_string(std::string_view text);

}  // namespace drought
