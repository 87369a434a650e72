#include "frontend/workbench/document/history.h"

#include <algorithm>

namespace shadekiln::workbench {
namespace {

constexpr size_t kMostUndoSteps = 200;

}  // namespace

void History::add(Step step) {
    const bool hadFuture = !std::exchange(future_, {}).empty();
    if (step.gesture && !hadFuture && !past_.empty() && past_.back().gesture == step.gesture)
        return past_.back().files.merge(step.files);
    past_.push_back(std::move(step));
    if (past_.size() > kMostUndoSteps) past_.pop_front();
}

void History::go(Direction direction, Source& source, Drafts& drafts) {
    if (!canGo(direction)) return;
    const bool goesBack = direction == Direction::Back;
    std::deque<Step>& from = goesBack ? past_ : future_;
    Step step = std::move(from.back());
    from.pop_back();
    (goesBack ? future_ : past_)
        .push_back({std::exchange(source, std::move(step.source)), drafts.exchange(step.files)});
}

bool History::holds(const Path& file) const {
    const auto holdsIt = [&](const Step& step) { return step.files.contains(file); };
    return std::ranges::any_of(past_, holdsIt) || std::ranges::any_of(future_, holdsIt);
}

}  // namespace shadekiln::workbench
