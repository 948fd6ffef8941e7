#pragma once

#include <SDL.h>

#include <array>
#include <span>
#include <vector>

#include "game/match/game.hpp"

namespace drought {

enum class Cue {
  shift,
  turn,
  hold,
  lock,
  clear,
  big_clear,
  level,
  garbage,
  drought,
  relief,
  randomizer,
  game_over,
  menu
};
inline constexpr int cue_count = 13;

/// Returns the cues for a frame. `i_drought_before` is the running I drought as the frame began.
std::vector<Cue> cues_of(const Events& events, const Game& game, std::uint64_t i_drought_before);

inline constexpr int sample_rate = 44'100;
/// Returns a cue's samples, from -1 to 1.
std::vector<float> synthesise(Cue cue);

/// Plays cues. With no audio device it is silent.
class Sound {
 public:
  Sound();
  Sound(const Sound&) = delete;
  Sound& operator=(const Sound&) = delete;
  ~Sound();

  /// `volume` is from 0 to 1.
  void play(Cue cue, float volume);

 private:
  struct Voice {
    std::vector<float> samples;
    std::span<const float> left;
    float volume = 0;
  };

  static void mix(void* self, Uint8* stream, int bytes);

  SDL_AudioDeviceID device_ = 0;
  /// There is one voice for each cue, so that a cue cuts off its own echo.
  std::array<Voice, cue_count> voices_;
};

}  // namespace drought
