#pragma once

#include <chrono>

#include "frontend/workbench/calls/view_calls.h"
#include "frontend/workbench/debugging/debugging.h"
#include "frontend/workbench/view/moving_scale.h"

namespace shadekiln::workbench {

using SteadyClock = std::chrono::steady_clock;

/// Draws a picture when the page has asked for one and there is something new to show. So the
/// engine never runs ahead of the page, and rests when nothing changes.
class PictureFeed {
public:
    PictureFeed(Editor& editor, Viewport& viewport, Playback& playback, ViewCalls& view,
                Debugging& debugging)
        : editor_(editor),
          viewport_(viewport),
          playback_(playback),
          view_(view),
          debugging_(debugging) {}

    void addCalls(Calls& calls);
    /// For a new page, which has no picture and has not asked for one.
    void restart();

    /// Gives a load that has not been drawn yet the view and the size that calls count on.
    void prepareLoad();

    /// When `draw` should next be called, if nothing else happens.
    std::optional<SteadyClock::time_point> dueAt();

    /// Its description is the protocol's `Picture`, but for `afterCall`.
    struct Shot {
        Json description;
        image::Image picture;
        std::string jpeg;  ///< If not empty, it is sent in place of the pixels.
    };
    std::optional<Shot> draw(SteadyClock::time_point now);

private:
    void noteChanges();
    Status drawInto(image::Image& picture, LoadedInput& input, glm::ivec2 size);
    glm::ivec2 nextSize(bool isMoving) const;
    Json addMarks(image::Image& picture) const;
    Status screenshot(Call& call);

    Editor& editor_;
    Viewport& viewport_;
    Playback& playback_;
    ViewCalls& view_;
    Debugging& debugging_;
    Document& document_ = editor_.document();

    bool isWanted_ = false;
    glm::ivec2 wantedSize_{0};
    bool mayShrink_ = false;
    bool mayCompress_ = false;
    ViewCalls::Change change_ = ViewCalls::Change::Single;
    uint64_t preparedLoad_ = 0;
    uint64_t shownRevision_ = 0;
    Selection shownSelection_;
    bool isShownExact_ = true;
    SteadyClock::time_point shownAt_;
    /// When the last frame of a run began, if the run goes on.
    std::optional<SteadyClock::time_point> advancedAt_;
    MovingScale movingScale_;
};

}  // namespace shadekiln::workbench
