#include "game/screens/open.hpp"
#include "randomizers/language/message.hpp"

namespace drought {
namespace {

/// Binds the controls to the keys of the keyboard, or to the buttons of a gamepad.
class BindingsScreen final : public Screen {
 public:
  BindingsScreen(Screens& screens, Device device)
      : Screen(screens),
        device_(device),
        bindings_(device == Device::pad ? &Settings::buttons : &Settings::keys) {}

  MenuPage page() override {
    MenuPage page{tr("Keys"), tr("A key keeps its place if you change your keyboard's layout")};
    if (device_ == Device::pad) {
      const std::vector<std::string> pads = screens_.devices.pad_names();
      page = {tr("Gamepad"), pads.empty() ? tr("No gamepad is connected")
                                          : tr("Connected: {gamepads}", joined(pads))};
    }
    for (const ControlInfo& info : controls) {
      std::vector<std::string> names;
      for (const int code : bindings().of(info.control))
        names.insert(names.end(), screens_.devices.name_of(device_, code));
      if (names.empty()) names = {tr_in("key or button", "none")};
      page.items.push_back(
          {std::string(info.name), tr(info.title),
           // Translators: The game waits for a key or a gamepad's button.
           waiting_ == info.control ? tr("Press one now") : joined(names),
           device_ == Device::pad
               ? tr("Choose this, then press a button to add it, or a listed one to remove it")
               : tr("Choose this, then press a key to add it, or a listed one to remove it"),
           [this, control = info.control] { waiting_ = control; }});
    }
    page.items.push_back({"defaults", tr("Restore the defaults"), "", "", [this] {
                            screens_.profile.change([&](Settings& settings) {
                              settings.*bindings_ = Settings().*bindings_;
                            });
                          }});
    page.items.push_back(screens_.back_item());
    return page;
  }

  void cover() override { waiting_.reset(); }

  bool capture(const Stroke& stroke) override {
    if (!waiting_ || !stroke.pressed || stroke.repeat) return false;
    const Control control = *std::exchange(waiting_, std::nullopt);
    // Esc backs out, unless it is being given to Pause. Any other kind of device backs out too.
    const bool escape = stroke.device == Device::keyboard && stroke.menu == MenuKey::back &&
                        control != Control(Shortcut::pause);
    if (!escape && stroke.device == device_) bind(control, stroke.code);
    return true;
  }

 private:
  const Bindings& bindings() const { return screens_.profile.settings().*bindings_; }

  void bind(Control control, int code) {
    const std::optional<Control> owner = bindings().bound_to(code);
    const std::vector<int> before = bindings().of(control);
    screens_.profile.change(
        [&](Settings& settings) { (settings.*bindings_).toggle(control, code); });
    if (owner == control) return;
    const std::string name = screens_.devices.name_of(device_, code);
    if (before.size() >= Bindings::most_per_control) {
      screens_.profile.notices().warn(tr(
          // Translators: {new_key} and {old_key} name keys, or a gamepad's buttons.
          "A control can have only {most}, so {new_key} has replaced {old_key}",
          Bindings::most_per_control, name, screens_.devices.name_of(device_, before.front())));
    }
    if (!owner) return;
    const std::string title = tr(controls[row_of(*owner)].title);
    screens_.profile.notices().warn(
        bindings().of(*owner).empty()
            ? tr("{key} was taken from {control}, which now has none", name, title)
            : tr("{key} was taken from {control}", name, title));
  }

  Device device_;
  Bindings Settings::* bindings_;
  /// This control is waiting for its new key or button.
  std::optional<Control> waiting_;
};

}  // namespace

void open_key_bindings(Screens& screens, Device device) { screens.push<BindingsScreen>(device); }

}  // namespace drought
