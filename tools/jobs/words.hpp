#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <tuple>
#include <vector>

#include "randomizers/core/random_bits.hpp"

// A job's result is turned into a list of 64-bit words, to be sent to other processes.
namespace drought::jobs {

using Words = std::vector<std::uint64_t>;

/// Specialise this for a type of result, with `static auto of(T&)` returning a std::tie of all its
/// members.
template <class T>
struct Parts;

/// Calls `word(std::uint64_t&)` for every word of a value. The call may read the word or set it.
template <class T, class Visit>
void for_each_word(T& value, Visit& word) {
  if constexpr (std::is_same_v<T, std::uint64_t>) {
    word(value);
  } else if constexpr (std::is_same_v<T, Wide>) {
    std::array halves{static_cast<std::uint64_t>(value), static_cast<std::uint64_t>(value >> 64)};
    for_each_word(halves, word);
    value = Wide{halves[1]} << 64 | halves[0];
  } else if constexpr (requires { value.begin(); }) {
    if constexpr (requires { value.resize(0); }) {
      std::uint64_t size = value.size();
      word(size);
      value.resize(size);
    }
    for (auto& element : value) for_each_word(element, word);
  } else {
    std::apply([&](auto&... parts) { (for_each_word(parts, word), ...); }, Parts<T>::of(value));
  }
}

template <class T>
Words to_words(T value) {
  Words words;
  auto append = [&](std::uint64_t word) { words.push_back(word); };
  for_each_word(value, append);
  return words;
}

template <class T>
T from_words(const Words& words) {
  T value;
  auto take = [&words, next = std::size_t{0}](std::uint64_t& word) mutable {
    word = words.at(next++);
  };
  for_each_word(value, take);
  return value;
}

}  // namespace drought::jobs
