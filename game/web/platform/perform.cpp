#include "game/platform/perform.hpp"

#include <emscripten/bind.h>

#include <utility>

#include "game/web/platform/await.hpp"
#include "game/web/platform/page.hpp"
#include "game/web/platform/wire.hpp"

namespace drought {
namespace {

/// This runs in a Web Worker.
void do_job(std::string job) {
  using Clock = std::chrono::steady_clock;
  const ProgressListener listener([next = Clock::now()](const Progress& progress) mutable {
    if (Clock::now() < next) return;
    next = Clock::now() + std::chrono::milliseconds(100);
    web::page("tell", static_cast<int>(progress.activity), progress.share.value_or(-1));
  });
  const std::string answer =
      web::packed_answer([&] { return work::answer_to(web::unpacked_job(std::move(job))); });
  web::page("answer", web::view_of(answer));
}

}  // namespace

EMSCRIPTEN_BINDINGS(jobs) { emscripten::function("doJob", do_job); }

work::Answer platform::perform_any(const work::Job& job) {
  return std::any_cast<work::Answer>(
      web::await([&](int task) { web::page("perform", task, web::view_of(web::packed_job(job))); },
                 [](web::Reply& reply) {
                   if (!reply.failure.empty()) throw std::runtime_error(reply.failure);
                   return web::unpacked_answer(std::move(reply.bytes));
                 }));
}

}  // namespace drought
