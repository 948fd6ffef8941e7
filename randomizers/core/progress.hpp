#pragma once

#include <exception>
#include <functional>
#include <optional>

// Slow work reports as it goes, to whatever is watching its thread. That one call is how it shows
// progress, how it is stopped, and how it is held to a budget.
namespace drought {

struct Headway {
  /// As a person is told: "Solving". Empty if they need not be.
  const char* doing = "";
  /// The work since the last report, in steps of about a nanosecond. It is counted, never timed, so
  /// a budget gives the same answer on every machine.
  double steps = 0;
  /// How much of the whole is done, from 0 to 1, if that is known.
  std::optional<double> share;
  /// It cannot go on until another program does something.
  bool waiting = false;
};

/// What a table that is kept counts for, so that a budget of steps bounds memory too.
inline constexpr double steps_per_kept_byte = 40;

/// Call it at least every few milliseconds. It throws whatever a watch throws.
void report(const Headway& headway);

/// Hears this thread's reports for as long as it lives, before any older watch does.
class Watch {
 public:
  explicit Watch(std::function<void(const Headway&)> hear);
  Watch(const Watch&) = delete;
  Watch& operator=(const Watch&) = delete;
  ~Watch();

 private:
  friend void report(const Headway& headway);

  std::function<void(const Headway&)> hear_;
  const Watch* older_;
};

/// What a watch throws to end the work, when there is nothing to complain of.
class Stopped : public std::exception {
 public:
  const char* what() const noexcept override { return "stopped"; }
};

/// Does the work, but stops it and returns false once it has taken more than so many steps.
bool within_budget(double steps, const std::function<void()>& work);

}  // namespace drought
