#pragma once

#include "game/profile/profile.hpp"

namespace drought {

/// Slow work that the player has asked for and is waiting on, such as opening a replay.
class Errand {
 public:
  /// What is to follow on the frame thread.
  using Then = std::function<void()>;

  explicit Errand(Profile& profile) : profile_(profile) {}

  /// Cancels any other. The work must own all that it uses. What it throws is told to the player.
  void start(std::string title, std::function<Then()> work) {
    title_ = std::move(title);
    waited_ = 0;
    share_.reset();
    worker_.start(std::move(work));
  }
  void cancel() { worker_.cancel(); }
  /// Call it every frame. Returns whether there is something new to show.
  bool advance(double seconds);

  bool busy() const { return worker_.busy(); }
  /// Whether it has taken long enough to be worth showing.
  bool noticeable() const { return busy() && waited_ > 0.15; }
  const std::string& title() const { return title_; }
  Progress progress() const { return worker_.progress(); }
  /// The last that the work reported, since not every part of it can say.
  std::optional<double> share() const { return share_; }
  double seconds() const { return waited_; }

 private:
  Profile& profile_;
  std::string title_;
  double waited_ = 0;
  std::optional<double> share_;
  Background<Then> worker_;
};

}  // namespace drought
