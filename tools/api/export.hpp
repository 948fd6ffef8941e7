#pragma once

#include "tools/api/request.hpp"
#include "tools/exports/languages.hpp"

namespace drought::api {

struct ExportRequest {
  Randomizer randomizer;
  /// This is one of exports::languages().
  exports::Language language;
};

struct ExportResult {
  std::string randomizer;
  exports::Language language;
  /// The whole of the file to be saved.
  std::string text;
};

ExportResult run(const ExportRequest& request, const Host& host = {});
ResultsDocument json_of(const ExportResult& result);

}  // namespace drought::api
