#pragma once

#include <cstring>
#include <string>
#include <string_view>
#include <type_traits>
#include <vector>

#include "randomizers/core/lazy.hpp"

namespace drought {

/// A kind keeps a slow table in one of these, so that one program can make it for another.
class AnyKindTable {
 public:
  virtual ~AnyKindTable() = default;
  /// Returns the table's bytes, or nothing if the table has not been made yet.
  virtual std::string bytes() = 0;
  virtual void adopt(std::string_view bytes) = 0;
};

template <class Row>
class KindTable final : public AnyKindTable {
  static_assert(std::is_trivially_copyable_v<Row>);

 public:
  template <class Make>
  const std::vector<Row>& get(const Make& make) {
    return rows_.get(make);
  }

  std::string bytes() override {
    if (!rows_.ready()) return {};
    const std::vector<Row>& rows = get([] { return std::vector<Row>(); });
    return {reinterpret_cast<const char*>(rows.data()), rows.size() * sizeof(Row)};
  }

  void adopt(std::string_view bytes) override {
    get([&] {
      std::vector<Row> rows(bytes.size() / sizeof(Row));
      std::memcpy(rows.data(), bytes.data(), bytes.size());
      return rows;
    });
  }

 private:
  Lazy<std::vector<Row>> rows_;
};

}  // namespace drought
