#include "game/recordings/reader.hpp"

#include <algorithm>
#include <tuple>

#include "game/recordings/formats.hpp"
#include "game/recordings/rows.hpp"
#include "randomizers/support/files.hpp"

namespace drought::recordings {
namespace {

/// The first that recognises a file reads it.
constexpr std::array formats{&drought_replay, &drought_json, &plain_text};

}  // namespace

void read_chunks(const std::function<std::string()>& next_chunk, const std::string& name,
                 const Options& options, const Sink& sink) {
  std::ignore = Spelling(options.order);  // a wrong --order is refused, whatever the file
  Source source(next_chunk, name);
  const auto recognises = [&](const Format* format) { return format->recognises(source.head()); };
  (*std::ranges::find_if(formats, recognises))->read(source, options, sink);
}

void read(const std::filesystem::path& file, const Options& options, const Sink& sink) {
  FileReader reader(file, large_file_limit);
  read_chunks([&] { return reader.next_chunk(); },
              file == "-" ? "standard input" : printable(file.string()), options, sink);
}

Sink gathering(std::vector<Symbol>& all, std::vector<std::string>& notes) {
  return {
      [](const std::string&) {},
      [&](std::span<const Symbol> pieces) { all.insert(all.end(), pieces.begin(), pieces.end()); },
      [&](const std::string& note) { notes.push_back(note); }};
}

std::vector<Symbol> read_all(const std::filesystem::path& file, const Options& options,
                             std::vector<std::string>& notes) {
  std::vector<Symbol> all;
  read(file, options, gathering(all, notes));
  return all;
}

}  // namespace drought::recordings
