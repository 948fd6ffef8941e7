#include "game/rules/rules.hpp"

#include <utility>

namespace drought {

Rules::Rules(const RuleOptions& options, PieceSource& source)
    : options_(options), source_(&source) {
  field_.well = options.well;
  field_.level = options.level;
}

std::unique_ptr<Rules> Rules::copy_for(PieceSource& source) const {
  std::unique_ptr<Rules> other = copy();
  other->source_ = &source;
  return other;
}

void Rules::top_out(Ending ending) {
  if (options_.forgives_top_outs) {
    field_.well = {};
    ++field_.top_outs;
  } else {
    end(ending);
  }
}

void Rules::report(const Lock& lock) {
  ++field_.locked;
  events_.locks.push_back(lock);
}

void Rules::count_lines(int lines, int first_rise) {
  field_.lines += lines;
  field_.tetrises += lines == 4 ? 1 : 0;
  field_.burn = lines == 4 ? 0 : field_.burn + lines;
  if (!options_.levels_rise || field_.lines < first_rise) return;
  const std::int64_t level = options_.level + 1 + (field_.lines - first_rise) / 10;
  if (std::exchange(field_.level, level) < level) events_.level_rose = true;
}

}  // namespace drought
