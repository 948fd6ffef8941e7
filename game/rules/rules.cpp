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

int Rules::garbage_among(Well::Rows rows) const {
  return static_cast<int>((rows << (Well::height - field_.garbage)).count());
}

void Rules::raise(const std::vector<int>& holes) {
  for (const int hole : holes) {
    ++events_.risen;
    if (!field_.well.raise(hole)) {
      end(Ending::block_out);
      return;
    }
    ++field_.garbage;
  }
}

void Rules::report(Lock& lock) {
  lock.dug = garbage_among(lock.rows);
  ++field_.locked;
  events_.locks.push_back(lock);
}

void Rules::clear_lines(Well::Rows rows, int first_rise) {
  const auto lines = static_cast<int>(rows.count());
  const int dug = garbage_among(rows);
  field_.well.remove(rows);
  field_.garbage -= dug;
  field_.dug += dug;
  field_.lines += lines;
  field_.tetrises += lines == 4 ? 1 : 0;
  field_.burn = lines == 4 ? 0 : field_.burn + lines;
  if (!options_.levels_rise) return;
  const std::int64_t level = options_.level + level_rises(field_.lines, first_rise);
  if (std::exchange(field_.level, level) < level) events_.level_rose = true;
}

}  // namespace drought
