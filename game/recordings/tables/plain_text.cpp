#include <fmt/format.h>

#include <memory>

#include "game/recordings/formats.hpp"
#include "game/recordings/tables/scanner.hpp"
#include "game/recordings/tables/tally.hpp"

namespace drought::recordings {
namespace {

std::unique_ptr<Splitter> splitter_for(const Layout& layout, const Spelling& spelling) {
  if (layout.delimiter != 0)
    return std::make_unique<CellSplitter>(layout.delimiter, layout.first_line);
  return std::make_unique<LineSplitter>(spelling, layout.labelled, layout.first_line);
}

void read_plain_text(Source& source, const Options& options, const Sink& sink) {
  const Spelling spelling(options.order);
  SourceText text(source);
  const std::string head = text.next(Source::head_size);
  const bool whole = text.ended() && head.size() <= 2 * Source::head_size;
  if (whole && is_tally(head, spelling)) {
    throw BadInput(source.name() +
                   " is a tally of the pieces, and has no order; give the pieces as they came");
  }
  const Layout layout = find_layout({std::string_view(head).substr(0, 2 * Source::head_size), whole,
                                     spelling, options, source.name()});
  for (const std::string& note : layout.notes) sink.note(note);

  Scanner scanner(layout, spelling, sink);
  const std::unique_ptr<Splitter> splitter = splitter_for(layout, spelling);
  const Splitter::Take take = [&](const Row& row) { scanner.take(row); };
  try {
    splitter->feed(head, take);
    while (!text.ended()) splitter->feed(text.next(), take);
    splitter->finish(take, false);
    scanner.finish();
  } catch (const Fault& fault) {
    throw BadInput(fmt::format("{}: line {}, column {}: {}", source.name(), fault.line,
                               fault.column, fault.cause));
  }
}

}  // namespace

const Format plain_text{[](std::string_view) { return true; }, read_plain_text};

}  // namespace drought::recordings
