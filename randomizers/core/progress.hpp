#pragma once

#include <cstdint>
#include <exception>
#include <functional>
#include <optional>

// Slow work calls report_progress() as it goes, and the host listens. That one call is how work
// shows its progress, how it is cancelled, and how it is held to a budget.

namespace drought {

/// The kinds of slow work. Each host has its own words for them.
enum class Activity : std::uint8_t {
  none,
  running_script,
  reading,
  writing,
  dealing,
  sampling,
  listing_states,
  building_tables,
  solving,
  auditing,
  replaying,
  reviewing,
  trying_games,
  /// No program has opened the other end of a named pipe yet.
  waiting_for_pipe,
  /// The program at the other end of a pipe has paused its reading, as a pager does.
  waiting_for_reader,
  /// Another running game has locked the player's folder.
  waiting_for_lock,
};

struct Progress {
  Activity activity = Activity::none;
  /// The work done since the last report, in steps of about a nanosecond. Steps are counted, never
  /// timed, so a budget gives the same answer on every machine.
  double steps = 0;
  /// How much of the whole is done, from 0 to 1, if that is known.
  std::optional<double> share;

  /// Returns true if the work cannot go on until another program does something.
  bool waiting() const { return activity >= Activity::waiting_for_pipe; }
};

/// Each byte of a table that is kept counts as this many steps, so that a budget bounds memory too.
inline constexpr double steps_per_kept_byte = 40;

/// Tells this thread's listeners, and throws whatever one of them throws. Slow work must call this
/// at least every few milliseconds.
void report_progress(const Progress& progress);

/// Hears the progress reports of the thread that made it, for as long as it lives. The newest
/// listener hears first.
class ProgressListener {
 public:
  explicit ProgressListener(std::function<void(const Progress&)> hear);
  ProgressListener(const ProgressListener&) = delete;
  ProgressListener& operator=(const ProgressListener&) = delete;
  ~ProgressListener();

 private:
  friend void report_progress(const Progress& progress);

  std::function<void(const Progress&)> hear_;
  const ProgressListener* older_;
};

/// A listener throws this to stop work that is no longer wanted. It is not an error.
class Cancelled : public std::exception {
 public:
  const char* what() const noexcept override { return "cancelled"; }
};

/// Does the work, but stops it and returns false once it has taken more than `steps` steps.
bool within_budget(double steps, const std::function<void()>& work);

}  // namespace drought
