#include "tools/api/export.hpp"

namespace drought::api {

ExportResult run(const ExportRequest& request, const Host& host) {
  const ProgressListener listener = host.listener();
  const auto& [randomizer, language] = request;
  return {randomizer.name(), language, written_in(language, exports::portable(randomizer))};
}

ResultsDocument json_of(const ExportResult& result) {
  ResultsDocument document;
  document.results.push_back({{"randomizer", result.randomizer},
                              {"language", result.language.name},
                              {"extension", result.language.extension},
                              {"text", result.text}});
  return document;
}

}  // namespace drought::api
