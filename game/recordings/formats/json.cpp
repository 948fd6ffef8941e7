
#include "game/recordings/formats.hpp"
#include "game/recordings/formats/json_outline.hpp"
#include "randomizers/language/message.hpp"

namespace drought::recordings {
namespace {

/// A file may have several values. Those that hold no game are passed over.
void read_json(Source& source, const Options& options, const Sink& sink) {
  const std::string& name = source.name();
  JsonText text(source);
  const bool is_log = options.symbols != tetrominoes;
  bool found = false;
  while (text.find_value()) {
    const Outline value = outline_of(text, name, options);
    if ((!is_log &&
         (read_tetrio(value, name, sink) || read_nestrischamps_game(value, name, sink))) ||
        read_sequences(value, name, options, sink)) {
      found = true;
    } else if (value.contains("c") && value.contains("d")) {
      throw BadInput(jstris_refusal(name));
    }
  }
  if (!found && is_log)
    throw BadInput(name + ": " +
                   tr("this JSON has no \"sequence\" of drops; give a log of events as CSV"));
  if (!found)
    throw BadInput(name + ": " + tr("this JSON has no \"sequence\", as the game's telemetry has"));
}

}  // namespace

const Format json{JsonText::starts, read_json};

}  // namespace drought::recordings
