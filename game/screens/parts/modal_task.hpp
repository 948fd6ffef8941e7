#pragma once

#include <functional>
#include <optional>
#include <string>

#include "game/profile/profile.hpp"
#include "game/views/menu_view.hpp"

namespace drought {

/// Slow work that the player has asked for and is waiting on, such as opening a replay.
class ModalTask {
 public:
  /// The work returns one of these, which is then called on the frame thread.
  using Then = std::function<void()>;

  explicit ModalTask(Profile& profile) : profile_(profile) {}

  /// Cancels any other work. The work runs as a platform::Task, and must keep to that contract. If
  /// it throws, the player is warned, until a task of the same `topic` is started.
  void start(std::string title, std::function<Then()> work, std::string topic = {});
  void cancel() { worker_.cancel(); }
  /// Call this every frame. Returns true if there is something new to show.
  bool advance(double seconds);

  bool busy() const { return worker_.busy(); }
  /// Returns true once the work has taken long enough for page() to be worth showing.
  bool noticeable() const { return busy() && waited_ > 0.15; }
  MenuPage page();

 private:
  Profile& profile_;
  std::string title_;
  std::string topic_;
  double waited_ = 0;
  /// This is the last share that the work reported, since not every part of it can give one.
  std::optional<double> share_;
  Background<Then> worker_;
};

}  // namespace drought
