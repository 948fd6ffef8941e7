#include "game/recordings/formats.hpp"
#include "game/recordings/json_outline.hpp"

namespace drought::recordings {
namespace {

bool is_json(std::string_view head) {
  const std::string text = TextDecoder().decode(head);
  const std::string_view start = trimmed(text);
  if (start.size() < 2) return false;
  const std::string_view next = trimmed(start.substr(1));
  if (start[0] == '{') return next.starts_with('"');
  return start[0] == '[' && next.find_first_of("{[\"") == 0;
}

void read_json(Source& source, const Options& options, const Sink& sink) {
  const Outline file = outline_of(source, options);
  const std::string& name = source.name();
  if (read_tetrio(file, name, sink)) return;
  if (read_nestrischamps_game(file, name, sink)) return;
  if (read_sequences(file, name, options, sink)) return;
  if (file.contains("c") && file.contains("d")) throw BadInput(name + jstris_advice);
  throw BadInput(name +
                 ": this JSON has no \"sequence\"; drought --telemetry writes one that does");
}

}  // namespace

const Format json{is_json, read_json};

}  // namespace drought::recordings
