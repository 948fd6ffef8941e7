// Runs each job beside its textbook baseline, and prints the ratios of that one run.
#include <benchmark/benchmark.h>
#include <fmt/format.h>

#include <algorithm>
#include <map>

#include "tools/bench/comparisons.hpp"

namespace drought::bench {
namespace {

std::vector<std::pair<std::string, std::string>>& comparisons() {
  static std::vector<std::pair<std::string, std::string>> all;
  return all;
}

class RatioReporter final : public benchmark::ConsoleReporter {
 public:
  RatioReporter() : ConsoleReporter(OO_Tabular) {}

  void ReportRuns(const std::vector<Run>& runs) override {
    ConsoleReporter::ReportRuns(runs);
    for (const Run& run : runs) {
      if (run.run_type != Run::RT_Iteration) continue;
      rates_[run.run_name.function_name].push_back(run.counters.at("items_per_second"));
    }
  }

  void Finalize() override {
    fmt::print("\nRatios of median rates in this run\n");
    for (const auto& [name, baseline] : comparisons()) {
      if (!rates_.contains(name) || !rates_.contains(baseline)) continue;
      fmt::print("{:<28} {:>10.2f}x  {}\n", name, median(name) / median(baseline), baseline);
    }
  }

 private:
  double median(const std::string& name) {
    std::vector<double>& rates = rates_[name];
    std::ranges::sort(rates);
    return rates[rates.size() / 2];
  }

  std::map<std::string, std::vector<double>> rates_{{real_time, {1}}};
};

}  // namespace

void add(const std::string& name, const Work& work, const std::string& baseline) {
  const auto body = [work](benchmark::State& state) {
    std::uint64_t items = 0;
    while (state.KeepRunning()) items += work();
    state.SetItemsProcessed(static_cast<std::int64_t>(items));
  };
  benchmark::RegisterBenchmark(name.c_str(), body)->UseRealTime()->Unit(benchmark::kMillisecond);
  if (!baseline.empty()) comparisons().emplace_back(name, baseline);
}

}  // namespace drought::bench

int main(int argc, char** argv) {
  benchmark::Initialize(&argc, argv);
  if (benchmark::ReportUnrecognizedArguments(argc, argv)) return 2;
  drought::bench::add_randomizers();
  drought::bench::add_untils();
  drought::bench::add_audits();
  drought::bench::add_races();
  drought::bench::add_game();
  drought::bench::add_thinking();
  drought::bench::RatioReporter reporter;
  benchmark::RunSpecifiedBenchmarks(&reporter);
  benchmark::Shutdown();
}
