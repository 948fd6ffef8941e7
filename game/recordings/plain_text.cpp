#include "game/recordings/formats.hpp"
#include "game/recordings/layout.hpp"

namespace drought::recordings {
namespace {

void read_plain_text(Source& source, const Options& options, const Sink& sink) {
  const Spelling spelling(options.order);
  SourceText text(source);
  const std::string head = text.next(Source::head_size);
  const Layout layout = find_layout(head, text.ended(), spelling, options.column, source.name());
  for (const std::string& note : layout.notes) sink.note(note);
  sink.game({});
  PieceScanner scanner(layout, spelling, source.name(), sink);
  scanner.feed(head);
  while (!text.ended()) scanner.feed(text.next());
  scanner.finish();
}

}  // namespace

const Format plain_text{[](std::string_view) { return true; }, read_plain_text};

}  // namespace drought::recordings
