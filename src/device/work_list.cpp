#include "device/work_list.h"

#include <algorithm>
#include <span>
#include <unordered_set>
#include <utility>

namespace shadekiln::device {
namespace {

using Places = std::unordered_set<const Place*>;

Places resultsOf(std::span<const WorkList::Step> steps) {
    Places results;
    for (const WorkList::Step& step : steps) {
        for (const WorkList::Output& output : step.outputs) {
            if (output.isKept) {
                results.insert(output.place);
            } else {
                results.erase(output.place);
            }
        }
    }
    return results;
}

/// Goes back from the results. It does not count on what the `spoilt` places hold, and adds to them
/// each that it has counted on although an earlier step must draw over it.
std::vector<bool> necessarySteps(std::span<const WorkList::Step> steps, Places& spoilt) {
    std::vector<bool> isNecessary(steps.size());
    Places needed = resultsOf(steps);
    Places countedOn;
    for (size_t i = steps.size(); i-- > 0;) {
        isNecessary[i] = std::ranges::any_of(steps[i].outputs, [&](const WorkList::Output& output) {
            return needed.contains(output.place) &&
                   (output.place->held != output.contents || spoilt.contains(output.place));
        });
        for (const WorkList::Output& output : steps[i].outputs) {
            const bool wasNeeded = needed.erase(output.place) > 0;
            if (wasNeeded && !isNecessary[i]) countedOn.insert(output.place);
            if (isNecessary[i] && countedOn.contains(output.place)) spoilt.insert(output.place);
        }
        if (isNecessary[i]) needed.insert(steps[i].inputs.begin(), steps[i].inputs.end());
    }
    return isNecessary;
}

}  // namespace

void WorkList::add(Step step) {
    steps_.push_back(std::move(step));
    for (const Output& output : steps_.back().outputs) output.place->wanted = output.contents;
}

void WorkList::run() {
    Places spoilt;
    std::vector<bool> isNecessary;
    for (size_t known = 1; std::exchange(known, spoilt.size()) != spoilt.size();)
        isNecessary = necessarySteps(steps_, spoilt);

    const std::vector<Step> steps = std::exchange(steps_, {});
    for (size_t i = 0; i < steps.size(); ++i) {
        if (!isNecessary[i]) continue;
        steps[i].run();
        for (const Output& output : steps[i].outputs) output.place->held = output.contents;
    }
}

}  // namespace shadekiln::device
