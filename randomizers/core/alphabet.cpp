#include "randomizers/core/alphabet.hpp"

namespace drought {

int Alphabet::checked_size() const {
  if (size() >= 1 && size() <= max_symbols) return size();
  throw BadInput("an alphabet must have from 1 to " + std::to_string(max_symbols) +
                 " letters, not " + std::to_string(size()));
}

}  // namespace drought
