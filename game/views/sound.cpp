#include "game/views/sound.hpp"

#include <algorithm>
#include <cmath>
#include <numbers>

#include "randomizers/io/system.hpp"

namespace drought {
namespace {

/// Notes one after another, as semitones from A4, each ringing on under the next.
struct Tune {
  std::vector<int> notes;
  double step = 0;
  double ring = 0;
  double loudness = 0;
};

Tune tune_of(Cue cue) {
  switch (cue) {
    case Cue::shift: return {{3}, 0, 0.025, 0.08};
    case Cue::turn: return {{10}, 0, 0.04, 0.1};
    case Cue::hold: return {{-2, 5}, 0.03, 0.06, 0.14};
    case Cue::lock: return {{-21}, 0, 0.09, 0.4};
    case Cue::clear: return {{3, 7, 10}, 0.04, 0.18, 0.2};
    case Cue::big_clear: return {{3, 7, 10, 15, 19}, 0.05, 0.35, 0.22};
    case Cue::level: return {{10, 15, 22}, 0.08, 0.25, 0.16};
    case Cue::garbage: return {{-29, -26}, 0.04, 0.14, 0.4};
    case Cue::drought: return {{-11, -12, -17}, 0.13, 0.4, 0.3};
    case Cue::relief: return {{15, 22, 27}, 0.06, 0.45, 0.2};
    case Cue::randomizer: return {{0, 7, 0, 12}, 0.03, 0.06, 0.14};
    case Cue::game_over: return {{-2, -6, -9, -14}, 0.14, 0.5, 0.26};
    case Cue::menu: break;
  }
  return {{12}, 0, 0.035, 0.08};
}

}  // namespace

std::vector<Cue> cues_of(const Events& events, const Game& game, std::uint64_t i_drought_before) {
  std::vector<Cue> cues;
  if (events.shifted) cues.push_back(Cue::shift);
  if (events.turned) cues.push_back(Cue::turn);
  if (events.held) cues.push_back(Cue::hold);
  if (events.level_rose) cues.push_back(Cue::level);
  if (events.risen > 0) cues.push_back(Cue::garbage);
  for (const Lock& lock : events.locks) {
    cues.push_back(Cue::lock);
    const bool big = lock.lines() == 4 || lock.spin != Spin::none || lock.perfect;
    if (lock.lines() > 0) cues.push_back(big ? Cue::big_clear : Cue::clear);
  }
  const bool was_dry = i_drought_before >= classic_drought;
  const bool is_dry = game.telemetry().running().drought(i_piece) >= classic_drought;
  if (was_dry != is_dry && game.queue().taken() > 1)
    cues.push_back(is_dry ? Cue::drought : Cue::relief);
  return cues;
}

std::vector<float> synthesise(Cue cue) {
  const Tune tune = tune_of(cue);
  const auto step = static_cast<std::size_t>(tune.step * sample_rate);
  const auto ring = static_cast<std::size_t>(tune.ring * sample_rate);
  std::vector<float> samples(step * (tune.notes.size() - 1) + ring);
  for (std::size_t note = 0; note < tune.notes.size(); ++note) {
    const double speed =
        2 * std::numbers::pi * 440 * std::exp2(tune.notes[note] / 12.0) / sample_rate;
    for (std::size_t i = 0; i < ring; ++i) {
      const double envelope =
          std::min(1.0, i / 90.0) * std::pow(1 - static_cast<double>(i) / ring, 3);
      const double wave =
          std::sin(speed * i) + 0.3 * std::sin(2 * speed * i) + 0.1 * std::sin(3 * speed * i);
      samples[note * step + i] += static_cast<float>(tune.loudness * envelope * wave);
    }
  }
  return samples;
}

Sound::Sound() {
  // ALSA writes a screenful to standard error when it finds no card, which here is no error.
  const auto muted = os::mute_errors();
  if (SDL_InitSubSystem(SDL_INIT_AUDIO) != 0) return;
  const SDL_AudioSpec wanted{.freq = sample_rate,
                             .format = AUDIO_F32SYS,
                             .channels = 1,
                             .samples = 512,
                             .callback = mix,
                             .userdata = this};
  device_ = SDL_OpenAudioDevice(nullptr, 0, &wanted, nullptr, 0);
  if (device_ == 0) return;
  for (int cue = 0; cue < cue_count; ++cue)
    voices_[cue].samples = synthesise(static_cast<Cue>(cue));
  SDL_PauseAudioDevice(device_, 0);
}

Sound::~Sound() {
  if (device_ != 0) SDL_CloseAudioDevice(device_);
}

void Sound::play(Cue cue, float volume) {
  if (device_ == 0) return;
  Voice& voice = voices_[static_cast<int>(cue)];
  SDL_LockAudioDevice(device_);
  voice.left = voice.samples;
  voice.volume = volume * volume;  // The square is nearer to how loudness is heard.
  SDL_UnlockAudioDevice(device_);
}

void Sound::mix(void* self, Uint8* stream, int bytes) {
  const std::span out(reinterpret_cast<float*>(stream), bytes / sizeof(float));
  std::ranges::fill(out, 0);
  for (Voice& voice : static_cast<Sound*>(self)->voices_) {
    const std::size_t count = std::min(out.size(), voice.left.size());
    for (std::size_t i = 0; i < count; ++i)
      out[i] = std::clamp(out[i] + voice.left[i] * voice.volume, -1.0F, 1.0F);
    voice.left = voice.left.subspan(count);
  }
}

}  // namespace drought
