#pragma once

#include "frontend/workbench/editing/editor.h"
#include "frontend/workbench/view/gizmo.h"
#include "frontend/workbench/view/playback.h"
#include "frontend/workbench/view/viewport.h"
#include "frontend/workbench/wire/calls.h"
#include "frontend/workbench/wire/outbox.h"

namespace shadekiln::workbench {

/// The calls of protocol/picture.ts that change what the picture shows.
class ViewCalls {
public:
    ViewCalls(Editor& editor, Viewport& viewport, Playback& playback)
        : editor_(editor), viewport_(viewport), playback_(playback) {}

    void addCalls(Calls& calls);
    void describe(Outbox& outbox) const;

    /// Lets time pass, turns the view, and moves what is steered.
    void advance(double seconds);
    /// Whether that would change the picture.
    bool isRunning() const;

    /// What the calls since the last time have done to the picture. A `Movement` is likely to go
    /// on.
    enum class Change : uint8_t { None, Single, Movement };
    Change takeChange() { return std::exchange(change_, Change::None); }

    GizmoTool tool() const { return tool_; }
    bool showsMarks() const { return showsMarks_; }

private:
    /// The gizmo and the node as they were when a drag began.
    struct DragStart {
        int64_t gesture;
        Gizmo gizmo;
        scene::Node node;
    };

    void addViewCalls(Calls& calls);
    void addTimeCalls(Calls& calls);
    /// A call that needs a load, and changes the picture.
    void add(Calls& calls, const char* method, Change change,
             const std::function<Status(Call&, LoadedInput&)>& handler);
    Status drag(Call& call, LoadedInput& input);
    std::vector<scene::NodeId> steeredNodes() const;
    void steer(Vec3 distance);

    Editor& editor_;
    Viewport& viewport_;
    Playback& playback_;
    Document& document_ = editor_.document();
    GizmoTool tool_ = GizmoTool::Move;
    bool showsMarks_ = true;
    std::optional<DragStart> dragStart_;
    int64_t steeringGesture_ = -2;
    Change change_ = Change::None;
};

}  // namespace shadekiln::workbench
