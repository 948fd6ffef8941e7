#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include <utility>

#include "game/recordings/formats.hpp"
#include "randomizers/io/bad_input.hpp"

namespace drought::recordings {
namespace {

bool is_json(std::string_view head) {
  const std::string text = TextDecoder().decode(head);
  const std::string_view start = trimmed(text);
  return start.starts_with('{') && trimmed(start.substr(1)).starts_with('"');
}

/// Takes every "sequence", each as a segment named by the "randomizer" before it.
void read_json(Source& source, const Options& /*options*/, const Sink& sink) {
  const std::string& name = source.name();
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
    std::ignore = Json::parse(SourceText(source).rest(), on_event);
  } catch (const Json::exception& error) {
    const std::string_view cause = error.what();
    throw BadInput(fmt::format("{}: not valid JSON:{}", name,
                               shortened(cause.substr(cause.find(']') + 1), 140)));
  }
  if (!found)
    throw BadInput(name +
                   ": this JSON has no \"sequence\"; drought --telemetry writes one that does");
}

}  // namespace

const Format drought_json{is_json, read_json};

}  // namespace drought::recordings
