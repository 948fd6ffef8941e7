#pragma once

#include <algorithm>
#include <cstdint>
#include <iterator>
#include <memory>
#include <vector>

namespace drought {

/// A list that only grows. Its full pages never change, and copies share them, so a copy is cheap
/// however long the list is, and can be read on another thread while the original grows.
template <class T>
class Log {
 public:
  struct Iterator {
    using iterator_category = std::forward_iterator_tag;
    using value_type = T;
    using difference_type = std::ptrdiff_t;
    using pointer = const T*;
    using reference = const T&;

    const T& operator*() const { return (*log)[index]; }
    Iterator& operator++() {
      ++index;
      return *this;
    }
    Iterator operator++(int) { return {log, index++}; }
    bool operator==(const Iterator&) const = default;

    const Log* log = nullptr;
    std::size_t index = 0;
  };

  Log() = default;
  Log(const std::vector<T>& items) {
    for (const T& item : items) push_back(item);
  }

  void push_back(T item) {
    if (open_.size() == page) {
      full_.push_back(std::make_shared<const std::vector<T>>(std::move(open_)));
      open_ = {};
    }
    open_.push_back(std::move(item));
  }

  std::size_t size() const { return full_.size() * page + open_.size(); }
  bool empty() const { return open_.empty(); }
  const T& operator[](std::size_t index) const {
    return (index / page < full_.size() ? *full_[index / page] : open_)[index % page];
  }
  const T& back() const { return open_.back(); }
  Iterator begin() const { return {this, 0}; }
  Iterator end() const { return {this, size()}; }

  /// Returns a copy of the items from `first` up to `last`.
  std::vector<T> slice(std::size_t first = 0, std::size_t last = SIZE_MAX) const {
    return {Iterator{this, first}, Iterator{this, std::min(last, size())}};
  }
  bool operator==(const Log& other) const { return std::ranges::equal(*this, other); }

 private:
  static constexpr std::size_t page = 4096;

  std::vector<std::shared_ptr<const std::vector<T>>> full_;
  std::vector<T> open_;
};

}  // namespace drought
