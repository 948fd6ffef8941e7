#include "game/recordings/reader.hpp"

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include <utility>

#include "game/recordings/layout.hpp"
#include "game/replay/playback.hpp"
#include "game/replay/replay_file.hpp"
#include "randomizers/io/bad_input.hpp"
#include "randomizers/support/files.hpp"
#include "randomizers/support/text.hpp"

namespace drought::recordings {
namespace {

/// The layout is worked out from this much of the text.
constexpr std::size_t head_size = 1 << 16;

void read_replay(const std::string& text, const std::string& name, const Sink& sink) {
  Playback playback = verified_playback(text, name);
  const std::vector<PlayedSegment> segments = played_segments(playback.game().queue());
  if (segments.empty()) throw BadInput(name + " holds no pieces");
  for (const PlayedSegment& played : segments) {
    sink.segment(played.segment.name());
    sink.pieces(played.pieces);
  }
}

/// Takes every "sequence", each as a segment named by the "randomizer" before it.
void read_json(const std::string& text, const std::string& name, const Sink& sink) {
  using Json = nlohmann::json;
  std::string key;
  std::string randomizer;
  bool found = false;
  const auto on_event = [&](int depth, Json::parse_event_t event, const Json& value) {
    if (depth > 32) throw BadInput(name + ": the JSON is nested too deeply");
    if (event == Json::parse_event_t::key) key = value.get<std::string>();
    if (event != Json::parse_event_t::value) return true;
    if (depth == 1 && key == "format" && value.is_number() && value > 1)
      throw BadInput(name + " is from a newer version of Drought");
    if (key == "randomizer" && value.is_string())
      randomizer = printable(value.get_ref<const std::string&>());
    if (key != "sequence" || !value.is_string() || value.get_ref<const std::string&>().empty())
      return false;
    std::vector<Symbol> pieces;
    for (const char letter : value.get_ref<const std::string&>()) {
      const auto piece = tetrominoes.find(letter);
      if (!piece)
        throw BadInput(
            fmt::format("{}: letter {} of a \"sequence\" is not a piece", name, pieces.size() + 1));
      pieces.push_back(*piece);
    }
    sink.segment(std::exchange(randomizer, {}));
    sink.pieces(pieces);
    found = true;
    return false;
  };
  try {
    std::ignore = Json::parse(text, on_event);
  } catch (const Json::exception& error) {
    const std::string_view cause = error.what();
    throw BadInput(fmt::format("{}: not valid JSON:{}", name,
                               shortened(cause.substr(cause.find(']') + 1), 140)));
  }
  if (!found)
    throw BadInput(name +
                   ": this JSON has no \"sequence\"; drought --telemetry writes one that does");
}

bool looks_like_json(std::string_view head) {
  head = trimmed(head);
  return head.starts_with('{') && trimmed(head.substr(1)).starts_with('"');
}

}  // namespace

void read_chunks(const std::function<std::string()>& next_chunk, const std::string& name,
                 const Options& options, const Sink& sink) {
  const Spelling spelling(options.order);
  TextDecoder decoder;
  bool ended = false;
  const auto more = [&] {
    const std::string bytes = next_chunk();
    ended = bytes.empty();
    return decoder.decode(bytes);
  };
  std::string text;
  while (!ended && text.size() < head_size) text += more();

  if (looks_like_replay(text) || looks_like_json(text)) {
    while (!ended) text += more();
    (looks_like_replay(text) ? read_replay : read_json)(text, name, sink);
    return;
  }
  const Layout layout = find_layout(text, ended, spelling, options.column, name);
  for (const std::string& note : layout.notes) sink.note(note);
  sink.segment({});
  PieceScanner scanner(layout, spelling, name, sink);
  scanner.feed(text);
  while (!ended) scanner.feed(more());
  scanner.finish();
}

void read(const std::filesystem::path& file, const Options& options, const Sink& sink) {
  FileReader reader(file, large_file_limit);
  read_chunks([&] { return reader.next_chunk(); },
              file == "-" ? "standard input" : printable(file.string()), options, sink);
}

std::vector<Symbol> read_all(const std::filesystem::path& file, const Options& options,
                             std::vector<std::string>& notes) {
  std::vector<Symbol> all;
  read(
      file, options,
      {[](const std::string&) {},
       [&](std::span<const Symbol> pieces) { all.insert(all.end(), pieces.begin(), pieces.end()); },
       [&](const std::string& note) { notes.push_back(note); }});
  return all;
}

}  // namespace drought::recordings
