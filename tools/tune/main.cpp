#include <fmt/format.h>

#include "randomizers/cli/command.hpp"
#include "randomizers/io/bad_input.hpp"
#include "tools/jobs/host.hpp"
#include "tools/tune/tuners.hpp"

namespace drought {
namespace {

int tune(const cli::Arguments& arguments) {
  const auto threads =
      static_cast<int>(arguments.count("--threads", 0, 1, jobs::Host::max_threads));
  const Seed seed = arguments.has("--seed") ? arguments.seed() : 1;
  const bool network = arguments.has("--network");
  const bool classic = arguments.choice("--network", {"classic", "modern"}) == 0;
  const std::uint64_t usual = network ? 150 : 40;
  const std::uint64_t generations = arguments.count("--generations", usual, 1, 10'000);
  if (network && arguments.has("--for")) throw BadInput("give --network or --for, not both");
  const auto tuning =
      std::array{stack_tuning, dig_tuning,
                 versus_tuning}[arguments.choice("--for", {"stack", "dig", "versus"})];
  fmt::print("{}", network ? trained_network(classic, seed, generations, threads)
                           : tuned_weights(tuning(), seed, generations, threads));
  return 0;
}

}  // namespace
}  // namespace drought

int main(int argc, char** argv) {
  return drought::cli::run(
      {"drought-tune",
       "Find weights for a bot, or for a value network",
       {{"--for", "stack|dig|versus", "What the bot is to be good at (default stack)"},
        {"--network", "classic|modern", "Train the value network of these rules"},
        {"--seed", "N", "64 bits, decimal or 0x hex (default 1)"},
        {"--generations", "N", "How long to go on (default 40; 150 for a network)"},
        {"--threads", "N", "How many threads; no result depends on it (default: one a core)"}},
       {{"drought-tune > tuned.toml", "The weights that the stacking bot has"},
        {"drought-tune --network classic > classic.txt", "The network of the classic bot"}},
       drought::tune},
      argc, argv);
}
