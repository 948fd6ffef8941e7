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

/// Returns the value that these keys lead to, one inside another, or null.
const Outline& at(const Outline& from, std::initializer_list<const char*> keys);
/// Returns a string's text, or nothing for any other value.
std::string text_of(const Outline& value);

// Each of these returns false, having done nothing, if the file is not of its sort.
bool read_tetrio(const Outline& file, const std::string& name, const Sink& sink);
bool read_nestrischamps_game(const Outline& file, const std::string& name, const Sink& sink);
/// Reads Drought's own JSON, and any other that has a "sequence" or is a list of pieces.
bool read_sequences(const Outline& file, const std::string& name, const Options& options,
                    const Sink& sink);

/// Returns the pieces in a string. `field` and `name` are for messages.
std::vector<Symbol> pieces_in(const std::string& text, std::string_view field,
                              const std::string& name, const Options& options = {});

}  // namespace drought::recordings
