#pragma once

#include "randomizers/report/json.hpp"
#include "tests/support.hpp"

namespace drought::test {

/// The results of a drought-lab command that must succeed.
inline Json results_of(const std::string& arguments, const Path& folder = "/") {
  const Ran ran = run("drought-lab " + arguments + " --format json", folder);
  INFO(ran.err);
  REQUIRE(ran.status == 0);
  const Json document = Json::parse(ran.out);
  REQUIRE(document["format"] == 1);
  return document["results"];
}

inline void check_refused(const std::string& arguments, int status, const std::string& cause,
                          const Path& folder = "/") {
  const Ran ran = run("drought-lab " + arguments, folder);
  CAPTURE(arguments, ran.err);
  CHECK(ran.status == status);
  CHECK(ran.out.empty());
  CHECK(std::ranges::count(ran.err, '\n') == 1);
  CHECK_THAT(ran.err, Contains(cause));
}

}  // namespace drought::test
