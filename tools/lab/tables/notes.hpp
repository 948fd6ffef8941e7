#pragma once

#include <span>
#include <vector>

#include "tools/api/note.hpp"

namespace drought::lab {

/// Words each note as one or two whole sentences, with advice in terms of flags and commands.
std::vector<std::string> sentences_of(std::span<const api::Note> notes);
std::string sentence_of(const api::Note& note);

}  // namespace drought::lab
