#pragma once

#include <optional>
#include <string>
#include <vector>

#include "randomizers/io/document.hpp"

namespace drought {

/// A small TOML file that people edit. Each statement is parsed alone, so a mistake in one costs no
/// other, and a value can be changed with all the rest left as it was typed.
class HandEdited {
 public:
  struct Statement {
    /// The table and the key are in lower case. A key at the top has no table, and a heading no
    /// key.
    std::string table;
    std::string key;
    /// This is the place for messages, as "file:line".
    std::string place;
    /// This is empty if the statement is not valid TOML.
    std::optional<Field> value;
    /// The statement takes the lines from `first` up to `end`, counted from 0.
    std::size_t first = 0;
    std::size_t end = 0;
    bool heading = false;
  };

  HandEdited(std::string_view bytes, std::string file);

  const std::vector<Statement>& statements() const { return statements_; }
  /// Replaces the value of a key, or adds the key, and its table if need be.
  void set(const std::string& table, const std::string& key, const std::string& value);
  /// Takes out the statements at the top that give this key, whole or as `key.part`.
  void remove(const std::string& key);
  std::string text() const;

 private:
  void parse();
  Statement statement_at(std::size_t first, const std::string& table) const;
  std::optional<Field> value_in(std::size_t first, std::size_t end) const;
  std::string_view code(std::size_t line) const;
  /// The comments on the old lines are kept.
  void replace_lines(const Statement& old, const std::string& text);

  std::string file_;
  std::vector<std::string> lines_;
  std::string line_end_ = "\n";
  std::vector<Statement> statements_;
};

}  // namespace drought
