#pragma once

#include <atomic>
#include <chrono>
#include <future>
#include <optional>
#include <vector>

#include "randomizers/core/headway.hpp"

namespace drought {

/// One piece of work at a time, off the frame thread. Work that is cancelled stops when it next
/// reports its headway. Nothing here waits for that, but the destructor.
template <class Result>
class Background {
 public:
  Background() = default;
  Background(const Background&) = delete;
  Background& operator=(const Background&) = delete;
  ~Background() { state_->cancelled = true; }

  bool busy() const { return future_.valid(); }

  /// Cancels any work before it. The work must own all that it uses.
  template <class Work>
  void start(Work work) {
    cancel();
    future_ = std::async(std::launch::async, [state = state_, job = std::move(work)]() mutable {
      const Watch watch([&](const Headway& headway) {
        if (state->cancelled) throw Stopped();
        state->doing = headway.doing;
        state->share = headway.share.value_or(-1);
      });
      const Work own = std::move(job);  // so that what it holds is let go of on this thread
      return own();
    });
  }

  void cancel() {
    if (busy()) stopping_.push_back(std::move(future_));
    state_->cancelled = true;
    state_ = std::make_shared<State>();
  }

  /// The result, once, when it is ready; or else it throws what the work threw.
  std::optional<Result> finished(std::chrono::milliseconds patience = {}) {
    std::erase_if(stopping_, [](const std::future<Result>& old) { return ready(old, {}); });
    if (!busy() || !ready(future_, patience)) return std::nullopt;
    return future_.get();
  }

  /// What it last reported.
  Headway headway() const {
    const double share = state_->share;
    return {state_->doing, 0, share < 0 ? std::nullopt : std::optional(share)};
  }

 private:
  struct State {
    std::atomic<bool> cancelled = false;
    std::atomic<const char*> doing = "";
    std::atomic<double> share = -1;
  };

  static bool ready(const std::future<Result>& future, std::chrono::milliseconds patience) {
    return future.wait_for(patience) == std::future_status::ready;
  }

  std::shared_ptr<State> state_ = std::make_shared<State>();
  std::future<Result> future_;
  std::vector<std::future<Result>> stopping_;
};

}  // namespace drought
