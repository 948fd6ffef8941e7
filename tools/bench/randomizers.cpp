#include <benchmark/benchmark.h>
#include <fmt/format.h>

#include <algorithm>
#include <random>

#include "randomizers/catalogue/catalogue.hpp"
#include "randomizers/telemetry/meter.hpp"
#include "tools/bench/comparisons.hpp"
#include "tools/studies/measure.hpp"

namespace drought::bench {
namespace {

/// The baselines use a standard generator, and one virtual call for each piece.
class Textbook {
 public:
  virtual ~Textbook() = default;
  virtual int next() = 0;

 protected:
  int roll() { return die_(generator_); }
  std::mt19937& generator() { return generator_; }

 private:
  std::mt19937 generator_{std::random_device{}()};
  std::uniform_int_distribution<int> die_{0, 6};
};

class TextbookUniform final : public Textbook {
  int next() override { return roll(); }
};

class TextbookBag final : public Textbook {
  int next() override {
    if (dealt_ == bag_.size()) {
      std::shuffle(bag_.begin(), bag_.end(), generator());
      dealt_ = 0;
    }
    return bag_[dealt_++];
  }
  std::array<int, 7> bag_{0, 1, 2, 3, 4, 5, 6};
  std::size_t dealt_ = 7;
};

class TextbookTgm2 final : public Textbook {
  int next() override {
    int piece = roll();
    for (int rolls = 1; rolls < 6 && std::ranges::find(history_, piece) != history_.end();
         ++rolls) {
      piece = roll();
    }
    history_ = {piece, history_[0], history_[1], history_[2]};
    return piece;
  }
  std::array<int, 4> history_{6, 4, 4, 6};
};

/// Updates a histogram for each piece, with pairs and streaks. That is no more than `measure`
/// reports.
std::uint64_t meter_by_the_book(Textbook* randomizer) {
  constexpr std::uint64_t pieces = 1 << 22;
  benchmark::DoNotOptimize(randomizer);
  std::vector<std::array<std::uint64_t, histogram_limit>> droughts(7);
  std::array<std::array<std::uint64_t, 7>, 7> pairs{};
  std::array<std::uint64_t, 7> seen_at{};
  int previous = 0;
  std::uint64_t streak = 0;
  std::uint64_t max_streak = 0;
  for (std::uint64_t at = 1; at <= pieces; ++at) {
    const int piece = randomizer->next();
    ++droughts[piece][std::min<std::uint64_t>(at - seen_at[piece] - 1, histogram_limit - 1)];
    seen_at[piece] = at;
    ++pairs[previous][piece];
    streak = streak * static_cast<std::uint64_t>(piece == previous) + 1;
    max_streak = std::max(max_streak, streak);
    previous = piece;
  }
  benchmark::DoNotOptimize(droughts.data());
  benchmark::DoNotOptimize(pairs);
  benchmark::DoNotOptimize(max_streak);
  return pieces;
}

template <class Baseline>
void add_textbook(const std::string& name) {
  add("textbook/" + name, [] {
    Baseline baseline;
    return meter_by_the_book(&baseline);
  });
}

Work measuring(const Randomizer& randomizer, int runs, int threads) {
  randomizer.prepare();
  return [=] {
    return studies::measure(randomizer, 1, runs * studies::run_length, threads).tally.pieces;
  };
}

Work dealing(const Randomizer& randomizer) {
  return [randomizer] {
    const auto dealer = randomizer.dealer(1);
    std::vector<Symbol> block(Meter::block);
    for (std::uint64_t dealt = 0; dealt < studies::run_length; dealt += block.size())
      dealer->deal(block);
    return studies::run_length;
  };
}

/// Adds each script beside the same randomizer in TOML.
void add_scripts() {
  const auto add_script = [](const std::string& twin, const std::string& step) {
    const Randomizer script = parse_randomizer("function step(s) " + step + " end", twin + ".lua");
    add("script/" + twin, measuring(script, 1, 1), "measure/" + twin);
  };
  const auto bag = [](int copies) {
    return fmt::format(
        "if not next(s) then for _, p in ipairs(symbols) do s[p] = {} end end "
        "local p = pick(s) s[p] = s[p] > 1 and s[p] - 1 or nil return p",
        copies);
  };
  add_script("uniform", "return symbols[math.random(7)]");
  add_script("bag7", bag(1));
  add_script("bag14", bag(2));
  add_script("nes-ideal",
             "local n = math.random(8) if n == 8 or n == s.last then n = math.random(7) end "
             "s.last = n return symbols[n]");
}

}  // namespace

void add_randomizers() {
  add_textbook<TextbookUniform>("uniform");
  add_textbook<TextbookBag>("bag7");
  add_textbook<TextbookTgm2>("tgm2");
  for (const std::string& name : builtin_names()) {
    const bool own_baseline = name == "bag7" || name == "tgm2";
    add("measure/" + name, measuring(find_randomizer(name), 1, 1),
        "textbook/" + (own_baseline ? name : "uniform"));
  }
  add_scripts();
  for (const std::string name : {"uniform", "bag7", "tgm2"}) {
    add("deal/" + name, dealing(find_randomizer(name)), "measure/" + name);
  }
  add("threads/measure/1", measuring(find_randomizer("bag7"), 128, 1));
  add("threads/measure/2", measuring(find_randomizer("bag7"), 128, 2), "threads/measure/1");
}

}  // namespace drought::bench
