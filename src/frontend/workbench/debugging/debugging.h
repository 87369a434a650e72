#pragma once

#include "frontend/workbench/document/document.h"
#include "frontend/workbench/view/playback.h"
#include "frontend/workbench/wire/calls.h"
#include "frontend/workbench/wire/outbox.h"

namespace shadekiln::workbench {

/// The debugger's part of the protocol.
class Debugging {
public:
    Debugging(Document& document, Playback& playback) : document_(document), playback_(playback) {}

    void addCalls(Calls& calls);
    /// Whether a call since the last time wants the frame drawn again.
    bool takeChange() { return std::exchange(hasChanged_, false); }

    /// While it is, pictures are drawn at their full size and without marks.
    bool isActive() const { return isActive_; }
    /// After each frame, whose session still has its view, size and time. It may put another 8-bit
    /// picture of any size in the frame's place.
    void followFrame(image::Image& picture);
    void describe(Outbox& outbox) const;

private:
    [[maybe_unused]] Document& document_;
    [[maybe_unused]] Playback& playback_;
    bool isActive_ = false;
    bool hasChanged_ = false;
};

}  // namespace shadekiln::workbench
