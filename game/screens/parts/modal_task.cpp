#include "game/screens/parts/modal_task.hpp"

#include <fmt/format.h>

#include "game/theme/activity_text.hpp"
#include "randomizers/io/numbers.hpp"
#include "randomizers/language/message.hpp"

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
  const std::string so_far = progress.share ? with_percent_sign(decimal(100 * *progress.share, 0))
                                            : tr("{seconds} s so far", decimal(waited_, 0));
  const auto stop = [this] { cancel(); };
  return {.title = title_,
          .subtitle = fmt::format("{}: {}", activity_text(progress.activity), so_far),
          .items = {{"cancel", tr("Cancel"), "", "", stop}},
          .progress = share_,
          .back = stop};
}

}  // namespace drought
