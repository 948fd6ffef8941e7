#pragma once

#include <chrono>
#include <utility>

#include "game/session/session.hpp"
#include "game/work/jobs.hpp"
#include "randomizers/cli/command.hpp"

namespace drought {

/// What the flags ask for, checked before there is a window.
class Start {
 public:
  /// Throws BadInput. Work that outlasts `patience` is left to be done behind the window.
  Start(const cli::Arguments& arguments, std::chrono::milliseconds patience);

  const Launch& launch() const { return launch_; }
  /// Zeros unless one was given.
  std::pair<int, int> window() const { return window_; }
  /// The session is one that was given launch(). If a slow file proves bad, its advance() throws.
  void begin(Session& session, Profile& profile) const;

 private:
  void recall(Session& session, const Choices& last) const;
  std::optional<bot::Options> lone_bot() const;
  void go(Session& session, Profile& profile, const std::optional<Opened>& file) const;

  cli::Arguments arguments_;
  Launch launch_;
  Randomizer randomizer_;
  std::optional<Randomizer> beside_;
  int speed_;
  bool play_;
  const Mode* bot_mode_ = nullptr;
  std::pair<int, int> window_;
  std::vector<std::string> notes_;
  std::optional<Opened> opened_;
  std::shared_ptr<const work::Open> slow_file_;
};

}  // namespace drought
