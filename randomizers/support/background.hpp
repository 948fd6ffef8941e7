#pragma once

#include <chrono>
#include <future>
#include <optional>

namespace drought {

/// One piece of work at a time, off the frame thread. Nothing here waits, but the destructor.
template <class Result>
class Background {
 public:
  bool busy() const { return future_.valid(); }

  /// Call it only when not busy. The work must own all that it uses.
  template <class Work>
  void start(Work work) {
    future_ = std::async(std::launch::async, std::move(work));
  }

  /// The result, once, when it is ready.
  std::optional<Result> finished() {
    if (!busy() || future_.wait_for(std::chrono::seconds(0)) != std::future_status::ready)
      return std::nullopt;
    return future_.get();
  }

 private:
  std::future<Result> future_;
};

}  // namespace drought
