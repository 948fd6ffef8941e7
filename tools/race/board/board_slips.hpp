#pragma once

// What people write in a board file for what they mean, and what to tell them.

#include "randomizers/io/document.hpp"

namespace drought::race {

/// Throws BadInput for a key or a value that is a likely guess at another.
void refuse_guesses(const Field& root);

}  // namespace drought::race
