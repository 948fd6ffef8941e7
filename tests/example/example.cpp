#include <randomizers/catalogue/catalogue.hpp>
#include <randomizers/telemetry/meter.hpp>

#include <iostream>

int main() {
  const auto dealer = drought::find_randomizer("optimal").dealer(42);
  drought::Meter meter;
  for (int i = 0; i < 100'000; ++i) meter.add(dealer->next());
  std::cout << "longest drought: " << meter.tally().pooled().max << '\n';
}
