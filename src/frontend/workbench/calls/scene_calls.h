#pragma once

#include "frontend/workbench/forms/inspector.h"
#include "frontend/workbench/view/viewport.h"
#include "frontend/workbench/wire/outbox.h"

namespace shadekiln::workbench {

/// The part of the protocol that is in protocol/scene.ts.
class SceneCalls {
public:
    SceneCalls(Editor& editor, Viewport& viewport) : editor_(editor), viewport_(viewport) {}

    void addCalls(Calls& calls);
    void describe(Outbox& outbox);

private:
    using NodeWrite = std::function<Status(SceneText&, scene::NodeId)>;

    void addNodeCalls(Calls& calls);
    void addAssetCalls(Calls& calls);
    Result<scene::NodeId> nodeIn(const Json& number);
    /// A null `number` gives a null node.
    Status change(const Json& number, const NodeWrite& write);
    Status select(const Json& selection);
    Json describeSelection() const;
    Vec3 freeSpot() const;
    Result<Json> bake(Call& call);

    Editor& editor_;
    Viewport& viewport_;
    Document& document_ = editor_.document();
    Inspector inspector_{editor_};
    Selection described_;
    uint64_t checkedLoad_ = 0;
    uint64_t selectionCount_ = 0;
};

}  // namespace shadekiln::workbench
