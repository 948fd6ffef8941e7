#include <fmt/format.h>

#include <algorithm>

#include "randomizers/io/numbers.hpp"
#include "randomizers/io/text.hpp"
#include "randomizers/language/message.hpp"
#include "tools/plots/captions.hpp"
#include "tools/plots/chart.hpp"
#include "tools/plots/entropy_plot.hpp"
#include "tools/plots/series.hpp"

namespace drought::plots {
namespace {

/// More curves than this get a small chart each.
constexpr std::size_t most_curves = 6;

struct Series {
  std::string name;
  DroughtFigures droughts;
  Stroke stroke;
};

/// One way to look at droughts, on axes that suit all the series.
struct View {
  std::string title;
  Axis x;
  Axis y;
  /// This many lengths share one point of a curve.
  std::uint64_t step = 1;
  bool cumulative = false;
  bool marks_classic = false;

  std::vector<Point> points(const Series& series) const {
    const DroughtFigures& droughts = series.droughts;
    std::vector<Point> all;
    for (std::uint64_t length = 0; length <= x.high && length + step <= droughts.known_to() &&
                                   (all.empty() || all.back().y >= y.low);
         length += step) {
      all.push_back({double(length), cumulative ? droughts.at_least(length)
                                                : droughts.between(length, length + step)});
    }
    return all;
  }
};

/// Returns a view that reaches to where droughts are rarer than `share`. It stops at `cap` if that
/// leaves out only a few of them.
View reaching(const std::vector<Series>& all, double share, std::uint64_t cap) {
  constexpr double few = 0.05;
  std::uint64_t length = classic_drought + 2;
  for (const Series& one : all) {
    while (length < one.droughts.known_to() &&
           one.droughts.at_least(length) > (length < cap ? share : few))
      length = length < histogram_limit ? length + 1 : start_of_band(bands_up_to(length));
  }
  View view{.x = {.high = static_cast<double>(length)}};
  // With up to 100 steps of a power of ten, every point is at the start of a band.
  while (length > histogram_limit && length > 99 * view.step) view.step *= 10;
  if (length >= 100'000) view.x.tick_text = short_count_tick;
  return view;
}

std::vector<View> views_of(const std::vector<Series>& all, Panel panel, const std::string& label,
                           bool classic) {
  constexpr double rarest = 1e-6;
  std::vector<View> views;
  if (all.empty()) return views;
  if (panel == Panel::all || panel == Panel::lengths) {
    View view = reaching(all, 0.01, classic ? 60 : UINT64_MAX);
    double top = 1e-9;
    for (const Series& one : all) {
      for (const Point& point : view.points(one)) top = std::max(top, point.y);
    }
    view.title = tr("How long droughts last");
    view.y = {view.step == 1 ? tr("Share of droughts")
                             : tr("Share of droughts, in steps of {step}", view.step),
              0, top * 1.1, false, percent_tick};
    view.marks_classic = classic && view.step == 1;
    views.push_back(view);
  }
  if (panel == Panel::all || panel == Panel::tails) {
    View view = reaching(all, rarest, classic ? 120 : UINT64_MAX);
    // Translators: This is the title of a chart of droughts.
    view.title = tr("How rare the long ones are");
    view.x.high += 2;
    // Translators: This runs up the side of a chart, whose ticks are chances such as "1 in 100".
    view.y = {tr("Droughts at least this long"), rarest, 1, true,
              [](double share) { return share > 0.5 ? tr_in("droughts", "all") : one_in(share); }};
    view.cumulative = true;
    views.push_back(view);
  }
  for (View& view : views) view.x.label = label;
  return views;
}

/// Draws a full-width part of the picture under a level, and returns the level under that part.
using Strip = std::function<double(Svg&, double)>;

Strip overlaid(const std::vector<View>& views, const std::vector<Series>& all) {
  return [&](Svg& svg, double top) {
    std::vector<std::string> names;
    std::vector<Stroke> strokes;
    for (const Series& one : all) {
      names.push_back(shortened(one.name, all.size() > 3 && !svg.frame().by_title ? 18 : 40));
      strokes.push_back(one.stroke);
    }
    top = draw_legend(svg, top, names, strokes) + 44;
    const double height = svg.frame().narrow() ? 210 : 280;
    for (std::size_t v = 0; v < views.size(); ++v) {
      const View& view = views[v];
      const double axis = view.cumulative ? 27 + text_width(one_in(view.y.low), {.size = 11}) : 58;
      const Box area = views.size() == 1 ? svg.chart_area(top, height, axis)
                                         : Box{90 + 528.0 * v, top, 390, height};
      const Chart chart(svg, area, view.title, view.x, view.y);
      if (view.marks_classic)
        chart.mark(classic_drought, tr("{length}: a classic drought", classic_drought));
      for (const Series& one : all) chart.curve(view.points(one), one.stroke);
    }
    return top + height + 56;
  };
}

std::vector<double> few_ticks(const Axis& axis) {
  if (axis.logarithmic) return {1e-6, 1e-4, 1e-2, 1};
  return ticks_up_to(axis.high, round_step(axis.high / 4));
}

Strip small_multiples(const View& view, const std::vector<Series>& all) {
  constexpr std::size_t columns = 5;
  constexpr double row_height = 140;
  const std::size_t rows = (all.size() + columns - 1) / columns;
  return [&, rows](Svg& svg, double top) {
    svg.text({32, top + 22}, view.title, {.size = 15, .bold = true});
    svg.text({32, top + 40},
             fmt::format("Up: {}. Across: the drought's length. All have the same scales.",
                         lower_case(view.y.label)),
             {.colour = svg_colour::faint});
    Axis x{.high = view.x.high};
    x.ticks = few_ticks(x);
    Axis y = view.y;
    y.label.clear();
    y.ticks = few_ticks(y);
    for (std::size_t n = 0; n < all.size(); ++n) {
      const std::size_t row = n / columns;
      const Box area{116 + 182.0 * (n % columns), top + 80 + row_height * row, 160, 88};
      y.tick_text = n % columns == 0 ? view.y.tick_text : [](double) { return std::string(); };
      const Chart chart(svg, area, "", x, y);
      svg.text({area.x, area.y - 8}, shortened(all[n].name, 22), {.bold = true});
      chart.curve(view.points(all[n]), {all[n].stroke.colour, 2});
    }
    return top + 70 + row_height * rows;
  };
}

/// Returns a series for each name whose droughts are known, and adds notes on the others.
std::vector<Series> series_of(const std::vector<std::string>& names,
                              const std::vector<Stroke>& strokes,
                              const std::vector<std::optional<DroughtFigures>>& droughts,
                              std::vector<std::string>& notes) {
  std::vector<Series> all;
  std::vector<std::string> unsolved;
  std::vector<std::string> endless;
  for (std::size_t n = 0; n < names.size(); ++n) {
    if (droughts[n] && droughts[n]->mean) {
      all.push_back({names[n], *droughts[n], strokes[n]});
    } else {
      (droughts[n] ? endless : unsolved).push_back(names[n]);
    }
  }
  if (!unsolved.empty())
    notes.push_back(tr(
        "There is no curve for {names}, which could not be solved. A sample can still be measured.",
        joined(unsolved)));
  if (!endless.empty())
    notes.push_back(tr("No curve for {names}: no such drought ends.", joined(endless)));
  return all;
}

std::vector<Strip> strips_of(const std::vector<View>& views, const std::vector<Series>& all) {
  if (views.empty()) return {};
  if (all.size() <= most_curves) return {overlaid(views, all)};
  std::vector<Strip> strips(views.size());
  std::ranges::transform(views, strips.begin(),
                         [&](const View& view) { return small_multiples(view, all); });
  return strips;
}

std::string stacked(const std::vector<Strip>& strips, const std::vector<std::string>& notes,
                    const std::string& title, const std::string& method, const Frame& frame) {
  Svg svg(frame, 0, title, method);
  double level = frame.top();
  for (const Strip& strip : strips) level = strip(svg, level);
  for (const std::string& note : notes)
    level = svg.prose(level, note, {.colour = svg_colour::faint});
  svg.set_height(level + (frame.headed ? 18 : 0));
  return svg.finish();
}

std::string title_for(const std::string& chosen) {
  if (chosen.empty()) return tr("How long can a piece keep you waiting?");
  // Translators: {symbols} is a name such as "I", or a list such as "S or Z".
  return tr("How long can {symbols} keep you waiting?", chosen);
}

std::string label_for(const std::string& chosen) {
  return chosen.empty() ? tr("Drought: pieces between two of a kind")
                        : tr("Drought: pieces without {symbols}", shortened(chosen, 36));
}

std::vector<Stroke> strokes_for(const api::Comparison& comparison) {
  std::vector<std::string> names;
  names.reserve(comparison.analyses.size());
  for (const api::RandomizerAnalysis& one : comparison.analyses)
    names.push_back(shortened(one.randomizer.name(), 24));
  return strokes_of(names);
}

/// The limit of entropy is for symbols with equal shares, so loot has no such chart unless it is
/// asked for.
std::string loot_plot(const api::Comparison& comparison, Panel panel, const std::string& method,
                      const Frame& frame) {
  std::vector<std::string> names;
  std::vector<std::optional<DroughtFigures>> droughts;
  for (const api::NamedDroughts& one : comparison.rare_droughts()) {
    names.push_back(one.name);
    droughts.emplace_back(one.droughts);
  }
  const std::string chosen = chosen_text(comparison);
  for (const api::RandomizerAnalysis& one :
       std::span(comparison.analyses).first(chosen.empty() ? 0 : comparison.analyses.size())) {
    names.push_back(short_name(one));
    droughts.push_back(comparison.droughts_of(one));
  }
  std::vector<std::string> notes{tr(
      "These are the waits from one drop to the next. They leave out a new player's first wait.")};
  const std::vector<Series> all = series_of(
      names, chosen.empty() ? strokes_of(names) : strokes_for(comparison), droughts, notes);
  const std::vector<View> views = views_of(all, panel, tr("Drought: misses in a row"), false);
  return stacked(
      strips_of(views, all), notes,
      chosen.empty() ? tr("How long can a rare drop keep you waiting?") : title_for(chosen), method,
      frame);
}

std::string comparison_plot(const api::Comparison& comparison, Panel panel, std::string method,
                            const Frame& frame) {
  if (comparison.is_loot() && panel != Panel::entropy)
    return loot_plot(comparison, panel, method, frame);
  std::vector<std::string> names;
  std::vector<std::optional<DroughtFigures>> droughts;
  for (const api::RandomizerAnalysis& one : comparison.analyses) {
    names.push_back(legend_name(one.randomizer, frame));
    droughts.push_back(comparison.droughts_of(one));
  }
  const std::vector<Stroke> strokes = strokes_for(comparison);
  std::vector<std::string> notes;
  const std::vector<Series> all =
      panel == Panel::entropy ? std::vector<Series>() : series_of(names, strokes, droughts, notes);
  const std::string chosen = chosen_text(comparison);
  const std::vector<View> views =
      views_of(all, panel, label_for(chosen), comparison.any_tetrominoes() && chosen.size() <= 1);
  std::vector<Strip> strips = strips_of(views, all);

  std::optional<EntropyChart> entropy;
  if (panel == Panel::all || panel == Panel::entropy)
    std::ranges::copy(entropy.emplace(comparison, strokes).notes(), std::back_inserter(notes));
  if (entropy && !entropy->empty()) {
    strips.emplace_back([&](Svg& svg, double top) {
      entropy->draw(svg, svg.across(top + 44, 320, 58));
      return top + 420;
    });
    if (comparison.analyses.front().sampled) method += ". The chart of entropy is exact.";
  }
  return stacked(
      strips, notes,
      panel == Panel::entropy ? "How much surprise does fairness leave?" : title_for(chosen),
      method, frame);
}

}  // namespace

std::string plot_of(const api::ExactResult& result, Panel panel, const Frame& frame) {
  return comparison_plot(result, panel, method_text(result), frame);
}

std::string plot_of(const api::MeasureResult& result, Panel panel, const Frame& frame) {
  return comparison_plot(result, panel, method_text(result), frame);
}

std::string plot_of(const api::ReplayResult& result) {
  std::vector<std::string> names;
  std::vector<std::optional<DroughtFigures>> droughts;
  for (const api::NamedDroughts& one : result.droughts) {
    names.push_back(shortened(one.name, 24));
    droughts.emplace_back(one.droughts);
  }
  std::vector<std::string> notes;
  const std::vector<Series> series = series_of(names, strokes_of(names), droughts, notes);
  const std::vector<View> views = views_of(series, Panel::all, label_for(""), true);
  return stacked(strips_of(views, series), notes, title_for(""),
                 "As played: " + counted(result.pieces_dealt, "piece"), {});
}

}  // namespace drought::plots
