#include "game/screens/parts/modal_task.hpp"

#include <fmt/format.h>

#include "game/theme/activity_text.hpp"

namespace drought {

void ModalTask::start(std::string title, std::function<Then()> work, std::string topic) {
  title_ = std::move(title);
  topic_ = std::move(topic);
  profile_.notices().withdraw(topic_);
  waited_ = 0;
  share_.reset();
  worker_.start(std::move(work));
}

bool ModalTask::advance(double seconds) {
  const bool was_busy = busy();
  waited_ += seconds;
  if (const auto share = worker_.progress().share) share_ = share;
  std::optional<Then> then;
  try {
    then = worker_.finished();
  } catch (const std::exception& error) {
    profile_.warn(profile_.explain(error), topic_);
  }
  if (then && *then) (*then)();
  return noticeable() || was_busy != busy();
}

MenuPage ModalTask::page() {
  const Progress progress = worker_.progress();
  const char* doing = activity_text(progress.activity);
  const auto stop = [this] { cancel(); };
  return {.title = title_,
          .subtitle = progress.share ? fmt::format("{}: {:.0f} %", doing, 100 * *progress.share)
                                     : fmt::format("{}: {:.0f} s so far", doing, waited_),
          .items = {{"cancel", "Cancel", "", "", stop}},
          .progress = share_,
          .back = stop};
}

}  // namespace drought
