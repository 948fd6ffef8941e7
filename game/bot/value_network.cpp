#include "game/bot/value_network.hpp"

#include <cmath>
#include <memory>
#include <sstream>

#include "randomizers/io/asset.hpp"

namespace drought {
std::span<const Asset> network_assets();
}

namespace drought::bot {
namespace {

constexpr float weight_steps = 512;

std::unique_ptr<const ValueNetwork> embedded_network(std::string_view name) {
  auto network = std::make_unique<ValueNetwork>();
  std::istringstream text(
      std::string(std::ranges::find(network_assets(), name, &Asset::name)->bytes));
  for (float& weight : network->weights) {
    int steps = 0;
    text >> steps;
    weight = static_cast<float>(steps) / weight_steps;
  }
  return network;
}

}  // namespace

Conditions::Conditions(const std::optional<Timing>& timing, double caution, const Chances& next) {
  constexpr int odds = 1;
  constexpr int speeds = odds + piece_kinds;
  // These are rows fallen for each tap. At 12 taps, levels 18, 19 and 29 are 1.67, 2.5 and 5.
  constexpr std::array marks{0.0, 1.0, 5.0 / 3, 2.5, 3.0, 4.0, 6.0};
  constexpr int reaction = speeds + marks.size();
  inputs[0] = 1;
  for (int piece = 0; piece < piece_kinds; ++piece)
    inputs[odds + piece] = static_cast<float>(3 * (next[piece] - even_chances[piece]));
  inputs[reaction + 1] = static_cast<float>(std::sqrt(std::min(caution, 12.0)) / 2 - 1);
  ceilings.fill(Well::visible - 2);
  if (!timing) return;

  const double speed = std::min(timing->rows_per_tap(), marks.back());
  std::size_t mark = 0;
  while (speed > marks[mark + 1]) ++mark;
  const double share = (speed - marks[mark]) / (marks[mark + 1] - marks[mark]);
  inputs[speeds + mark] = static_cast<float>(1 - share);
  inputs[speeds + mark + 1] = static_cast<float>(share);
  inputs[reaction] =
      static_cast<float>(std::min(timing->reaction_frames() / timing->frames_per_row(), 16)) / 10;
  // The I appears in column 5. It passes over a column until its next tap, and may stop at a wall.
  for (int away = 1, frame = 0; away <= 5; ++away, frame = timing->next_tap(frame)) {
    const int fallen = frame / timing->frames_per_row();
    if (away == 5) ceilings[0] -= fallen;
    if (away > 1) ceilings[6 - away] -= fallen;
    if (away > 1 && away < 5) ceilings[4 + away] -= fallen;
  }
}

const ValueNetwork& ValueNetwork::classic() {
  static const auto network = embedded_network("classic");
  return *network;
}

const ValueNetwork& ValueNetwork::modern() {
  static const auto network = embedded_network("modern");
  return *network;
}

std::string ValueNetwork::text() const {
  std::string text;
  for (int i = 0; i < weight_count; ++i) {
    text += std::to_string(std::lround(weights[i] * weight_steps));
    text += i % first_layer == first_layer - 1 || i == weight_count - 1 ? '\n' : ' ';
  }
  return text;
}

ValueNetwork::Context ValueNetwork::context(const Conditions& conditions) const {
  Context context{.ceilings = conditions.ceilings};
  for (int input = 0; input < Conditions::input_count; ++input) {
    for (int unit = 0; unit < first_layer; ++unit)
      context.sums[unit] +=
          conditions.inputs[input] * weights[of_inputs + input * first_layer + unit];
  }
  return context;
}

}  // namespace drought::bot
