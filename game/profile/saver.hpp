#pragma once

#include <deque>
#include <functional>
#include <string>
#include <vector>

#include "game/platform/background.hpp"
#include "game/profile/host.hpp"
#include "game/profile/notices.hpp"

namespace drought {

/// Does all the game's writing, in order and off the frame thread. A save that fails is shown, kept
/// and tried again.
class Saver {
 public:
  /// What is to follow on the frame thread, if anything.
  using Then = std::function<void()>;
  struct Chore {
    /// As in "Could not save the settings".
    std::string what;
    /// It must own all that it uses. It is run again if it throws, or if a browser then refuses
    /// what it wrote, which undoes all of that.
    std::function<Then()> work;
    /// It takes the place of a chore with the same key, unless that is null.
    const void* key = nullptr;
  };

  Saver(Notices& notices, const Host& host) : notices_(notices), host_(host) {}

  void add(Chore chore);
  /// Call it every frame. Returns whether there is something new to show.
  bool advance(double seconds);
  /// Whether any chore is under way or due. Those that have failed, and wait, do not count.
  bool busy() const { return worker_.busy(); }
  void retry_now();
  /// Tries everything now, and waits. Returns whether all is saved.
  bool flush();

  struct Failure {
    std::string what;
    /// In a few words, and in full.
    std::string cause;
    std::string message;
  };
  std::vector<Failure> failures() const;

 private:
  struct Entry {
    Chore chore;
    std::optional<Failure> failure;
    double seconds_to_retry = 0;
    /// The worker has this very chore, and not one that it has replaced.
    bool started = false;
  };
  struct Result {
    Then then;
    std::optional<Failure> failure;
    bool hopeless = false;
  };

  static Then attempt(const Chore& chore);
  std::optional<Result> outcome(std::chrono::milliseconds patience);
  void start_next();
  bool collect(std::chrono::milliseconds patience);
  void show_failures();

  Notices& notices_;
  const Host& host_;
  /// The worker's is at the front.
  std::deque<Entry> entries_;
  Background<Then> worker_;
};

}  // namespace drought
