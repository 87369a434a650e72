#pragma once

#include <deque>

#include "frontend/workbench/document/source.h"
#include "frontend/workbench/files/drafts.h"

namespace shadekiln::workbench {

/// Edits that have one, and follow each other, are undone together.
using Gesture = std::optional<int64_t>;

/// Undo and redo. A step holds the other side of an edit, and is exchanged with the present, so
/// neither direction loses anything.
class History {
public:
    struct Step {
        Source source;
        Drafts::Contents files;
        Gesture gesture;
    };
    enum class Direction : uint8_t { Back, Forward };

    /// Takes the state before an edit.
    void add(Step step);
    bool canGo(Direction direction) const { return !stepsOf(direction).empty(); }
    void go(Direction direction, Source& source, Drafts& drafts);
    /// Whether an undo or a redo could replace the file.
    bool holds(const Path& file) const;

private:
    const std::deque<Step>& stepsOf(Direction direction) const {
        return direction == Direction::Back ? past_ : future_;
    }

    std::deque<Step> past_;
    std::deque<Step> future_;
};

}  // namespace shadekiln::workbench
