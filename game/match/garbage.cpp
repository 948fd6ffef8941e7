#include "game/match/garbage.hpp"

#include <algorithm>

#include "game/rules/garbage_rules.hpp"

namespace drought {

Garbage::Garbage(const Setup& setup)
    : rows_to_dig_(setup.goal().rows),
      messiness_(setup.messiness),
      holes_({.randomizer = setup.holes->randomizer,
              .seed = derive_seed(setup.seed, seed_part::holes),
              .previews = 1,
              .plan = setup.holes->plan}),
      bits_(derive_seed(setup.seed, seed_part::messiness)) {}

int Garbage::next_hole() {
  const int hole = holes_.take().value();
  if (const std::size_t start = holes_.segment_at(holes_.taken() - 1).start; start != counts_.start)
    counts_ = {start};
  ++counts_.holes;
  ++counts_.by_column[hole];
  counts_.repeats += std::exchange(counts_.last, hole) == hole ? 1 : 0;
  return hole;
}

std::vector<int> Garbage::next_holes(int rows) {
  std::vector<int> holes(rows);
  for (int& hole : holes) hole = next_hole();
  return holes;
}

std::vector<int> Garbage::opening() { return next_holes(std::min(rows_to_dig_, dig_depth)); }

std::vector<int> Garbage::after(const Lock& lock, const Playfield& field, std::int64_t tick) {
  if (rows_to_dig_ == 0) return lock.lines() == 0 ? let_in(tick) : std::vector<int>();
  const int left = rows_to_dig_ - static_cast<int>(field.dug);
  return next_holes(dig_refill(lock.lines(), lock.dug, field.garbage, left));
}

std::vector<int> Garbage::let_in(std::int64_t tick) {
  std::vector<int> holes(std::min(waiting(tick), most_rows_at_once));
  for (int& hole : holes) {
    Attack& oldest = attacks_.front();
    if (!oldest.hole || std::cmp_less(bits_.below(100), messiness_)) oldest.hole = next_hole();
    hole = *oldest.hole;
    if (--oldest.rows == 0) attacks_.erase(attacks_.begin());
  }
  return holes;
}

int Garbage::attack(int rows) {
  attacked_ += rows;
  for (; rows > 0 && !attacks_.empty(); --rows) {
    if (--attacks_.front().rows == 0) attacks_.erase(attacks_.begin());
  }
  return rows;
}

void Garbage::receive(int rows, std::int64_t tick) {
  if (rows > 0) attacks_.push_back({rows, tick + attack_delay});
}

int Garbage::waiting(std::int64_t tick) const {
  int rows = 0;
  for (const Attack& attack : attacks_) rows += attack.ready_at <= tick ? attack.rows : 0;
  return rows;
}

}  // namespace drought
