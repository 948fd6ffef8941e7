#pragma once

#include <nlohmann/json.hpp>

#include "game/recordings/formats/json_text.hpp"
#include "game/recordings/reader.hpp"

namespace drought::recordings {

using Outline = nlohmann::ordered_json;

/// Which sort a JSON file is may show only at its end, and nearly all of a replay is key presses.
/// So one pass keeps just the fields that some reader wants, with the objects and lists that hold
/// them, and every key of the top level. A list of single pieces becomes a list of one string.
Outline outline_of(JsonText& text, const std::string& name, const Options& options);

/// What is found by these keys in turn, or null.
const Outline& at(const Outline& from, std::initializer_list<const char*> keys);
/// Empty unless it is a string.
std::string text_of(const Outline& value);

// Each of these returns false, having done nothing, if the file is not of its sort.
bool read_tetrio(const Outline& file, const std::string& name, const Sink& sink);
bool read_nestrischamps_game(const Outline& file, const std::string& name, const Sink& sink);
/// Drought's own, and any other that has a "sequence" or is a list of pieces.
bool read_sequences(const Outline& file, const std::string& name, const Options& options,
                    const Sink& sink);

/// Throws BadInput, which says that it is the `field` of that file.
std::vector<Symbol> pieces_in(const std::string& text, std::string_view field,
                              const std::string& name, const Options& options = {});

}  // namespace drought::recordings
