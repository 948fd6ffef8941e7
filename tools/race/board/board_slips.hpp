#pragma once

// People guess at the keys of a board file, and each common guess has its own advice.

#include "randomizers/io/document.hpp"

namespace drought::race {

/// Throws BadInput for a key or a value that is a likely guess at another.
void refuse_guesses(const Field& root);

}  // namespace drought::race
