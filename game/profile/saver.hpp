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
  /// A job returns one of these, or an empty one. It is then called on the frame thread.
  using Then = std::function<void()>;
  struct Job {
    /// This names what is saved, as in "Could not save the settings". It is already translated.
    std::string what;
    /// The work must own all that it uses. It is run again if it throws, or if a browser refuses
    /// what it wrote, which undoes all of it.
    std::function<Then()> work;
    /// A job takes the place of an earlier one with the same key, unless the key is empty.
    std::string key;
    /// This is called on the frame thread if the job can never succeed, and is dropped.
    std::function<void()> given_up;
  };

  Saver(Notices& notices, const Host& host) : notices_(notices), host_(host) {}

  void add(Job job);
  /// Call this every frame. Returns true if there is something new to show.
  bool advance(double seconds);
  /// Returns true if any job is under way or due. A job that has failed and waits does not count.
  bool busy() const { return worker_.busy(); }
  void retry_now();
  /// Tries everything now, and waits. Returns true if all is saved.
  bool flush();

  struct Failure {
    std::string what;
    /// `cause` has the failure in a few words, and `message` has it in full.
    std::string cause;
    std::string message;
  };
  std::vector<Failure> failures() const;

 private:
  struct Entry {
    Job job;
    std::optional<Failure> failure;
    double seconds_to_retry = 0;
    /// This is set if the worker has this very job, and not one that this has replaced.
    bool started = false;
  };
  struct Result {
    Then then;
    std::optional<Failure> failure;
    bool hopeless = false;
  };

  static Then attempt(const Job& job);
  std::optional<Result> outcome(std::chrono::milliseconds patience);
  void start_next();
  bool collect(std::chrono::milliseconds patience);
  void show_failures();

  Notices& notices_;
  const Host& host_;
  /// The job that the worker has is at the front.
  std::deque<Entry> entries_;
  Background<Then> worker_;
};

}  // namespace drought
