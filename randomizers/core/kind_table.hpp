#pragma once

#include <cstring>
#include <string>
#include <string_view>
#include <type_traits>
#include <vector>

#include "randomizers/core/lazy.hpp"

namespace drought {

/// A table that a kind makes for its first piece, and that takes long enough to be worth passing
/// on.
class AnyKindTable {
 public:
  virtual ~AnyKindTable() = default;
  /// Empty if it has not been made.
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
