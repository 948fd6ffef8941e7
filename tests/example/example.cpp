#include <randomizers/catalogue/catalogue.hpp>
#include <randomizers/exact/solve.hpp>
#include <randomizers/telemetry/meter.hpp>

#include <iostream>

int main() {
  const drought::Randomizer optimal = drought::find_randomizer("optimal");
  const auto dealer = optimal.dealer(42);
  drought::Meter meter;
  for (int i = 0; i < 100'000; ++i) meter.add(dealer->next());
  std::cout << "longest drought: " << meter.tally().pooled().max << '\n';
  std::cout << "longest possible: " << *drought::solve(optimal)->pooled.max << '\n';

  const std::string saved = optimal.save(*dealer);
  std::cout << "next: " << optimal.alphabet().name(dealer->next()) << '\n';
  std::cout << "next: " << optimal.alphabet().name(optimal.restore(saved)->next()) << '\n';
}
