#include "frontend/workbench/calls/view_calls.h"

#include "frontend/workbench/editing/node_edits.h"
#include "frontend/workbench/view/picking.h"

namespace shadekiln::workbench {
namespace {

constexpr double kTurnDegreesPerSecond = 40;
constexpr double kSteeredUnitsPerSecond = 2.5;
constexpr double kLatestTime = 1e9;
constexpr std::array<std::string_view, 4> kToolNames{"none", "move", "turn", "scale"};

}  // namespace

void ViewCalls::add(Calls& calls, const char* method, Change change,
                    const std::function<Status(Call&, LoadedInput&)>& handler) {
    calls.add(method, [=, this](Call& call) {
        change_ = std::max(change_, change);
        return document_.loaded() ? handler(call, *document_.loaded()) : Status();
    });
}

Status ViewCalls::drag(Call& call, LoadedInput& input) {
    const scene::NodeId node = editor_.selectedNode();
    const std::optional<Projection> projection = Viewport::projectionOf(input);
    if (!input.session().scene().find(node) || !projection) return {};
    const int64_t gesture = call["gesture"];
    if (!dragStart_ || dragStart_->gesture != gesture) {
        const scene::Scene& scene = input.session().scene();
        dragStart_ = {gesture, Gizmo(tool_, scene, node, *projection), scene[node]};
    }
    const scene::Node dragged = dragStart_->gizmo.dragged(
        dragStart_->node,
        {call.text("name"), pointIn(call["from"]), pointIn(call["to"]), call["snaps"]});
    const auto write = [&](SceneText& text, scene::NodeId id) {
        scene::Node placed = text.input().authored()[id];
        if (tool_ == GizmoTool::Move) placed.local.position = dragged.local.position;
        if (tool_ == GizmoTool::Turn) placed.setEulerAngles(dragged.eulerAngles());
        if (tool_ == GizmoTool::Scale) placed.local.scale = dragged.local.scale;
        return setTransform(text, placed);
    };
    return editor_.change(node, write, {true, gesture});
}

void ViewCalls::addViewCalls(Calls& calls) {
    const auto addMove = [&](const char* method, auto move) {
        add(calls, method, Change::Movement, [this, move](Call& call, LoadedInput& input) {
            if (Orbit* orbit = viewport_.orbit(input)) move(call, *orbit);
            return Status();
        });
    };
    addMove("turnView", [](Call& call, Orbit& orbit) { orbit.turn(pointIn(call["degrees"])); });
    addMove("panView", [](Call& call, Orbit& orbit) { orbit.pan(pointIn(call["amount"])); });
    addMove("zoomView", [](Call& call, Orbit& orbit) { orbit.zoom(call["factor"]); });
    add(calls, "frameSelection", Change::Single, [this](Call&, LoadedInput& input) {
        const scene::NodeId node = editor_.selectedNode();
        viewport_.frame(input, node ? node : nodeWith(input, {"subject"}));
        return Status();
    });
    add(calls, "resetView", Change::Single, [this](Call&, LoadedInput& input) {
        viewport_.reset(&input);
        return Status();
    });
    add(calls, "keepView", Change::Single, [this](Call&, LoadedInput&) {
        Status kept = viewport_.placement() ? editor_.keepView(*viewport_.placement()) : Status();
        if (kept) viewport_.reset(nullptr);
        return kept;
    });
    add(calls, "useCamera", Change::Single, [this](Call& call, LoadedInput& input) {
        const Result<scene::NodeId> node = nodeNumbered(input, call["id"]);
        if (node) viewport_.useCamera(input, *node);
        return withoutValue(node);
    });
    calls.add("setTurning", [this](Call& call) { viewport_.isTurning = call["isTurning"]; });
}

void ViewCalls::addTimeCalls(Calls& calls) {
    calls.add("setPlaying", [this](Call& call) { playback_.isPlaying = call["isPlaying"]; });
    add(calls, "step", Change::Single, [this](Call&, LoadedInput&) {
        playback_.isPlaying = false;
        playback_.time += document_.options().clock.frameDuration;
        return Status();
    });
    add(calls, "setTime", Change::Single, [this](Call& call, LoadedInput& input) {
        playback_.time = std::clamp(call["time"].get<double>(), 0.0, kLatestTime);
        if (input.isPast(playback_.time) ||
            (playback_.time == 0 && input.session().hasPlayedScripts()))
            document_.reload();
        return Status();
    });
    calls.add("holdKeys", [this](Call& call) {
        if (playback_.steering() == Vec3(0)) --steeringGesture_;
        playback_.keys = call["keys"].get<std::vector<std::string>>();
    });
}

void ViewCalls::addCalls(Calls& calls) {
    addViewCalls(calls);
    addTimeCalls(calls);
    add(calls, "dragHandle", Change::Movement,
        [this](Call& call, LoadedInput& input) { return drag(call, input); });
    calls.add("setTool", [this](Call& call) {
        const auto tool = std::ranges::find(kToolNames, call.text("tool"));
        tool_ = tool == kToolNames.end() ? GizmoTool::None
                                         : static_cast<GizmoTool>(tool - kToolNames.begin());
        showsMarks_ = call["showsMarks"];
        change_ = std::max(change_, Change::Single);
    });
    calls.add("nodeAt", [this](Call& call) -> Result<Json> {
        const LoadedInput* input = document_.loaded();
        const std::optional<Projection> projection =
            input ? Viewport::projectionOf(*input) : std::nullopt;
        if (!projection) return Json{{"id", nullptr}};
        const scene::Scene& scene = input->session().scene();
        scene::NodeId node = nodeHitBy(projection->rayAt(pointIn(call["at"])), scene,
                                       Viewport::cameraOf(*input)->cullingMask);
        // What a script has made stands for its parent.
        while (node && !input->authored().find(node)) node = scene[node].parent;
        return Json{{"id", numberOf(*input, node)}};
    });
}

std::vector<scene::NodeId> ViewCalls::steeredNodes() const {
    std::vector<scene::NodeId> nodes;
    if (!document_.loaded()) return nodes;
    for (const scene::Node& node : document_.loaded()->authored().nodes()) {
        if (node.keyboardControl) nodes.push_back(node.id);
    }
    return nodes;
}

/// Z is away from the camera, along the ground.
void ViewCalls::steer(Vec3 distance) {
    const scene::Camera* camera = Viewport::cameraOf(*document_.loaded());
    const scene::Quat view =
        poseOf(document_.loaded()->session().scene(), camera ? camera->node : scene::NodeId())
            .rotation;
    const Vec3 step = scene::eulerRotation({0, scene::eulerAnglesOf(view).y, 0}) * distance;
    const auto write = [&](SceneText& text) {
        Status status;
        for (const scene::NodeId id : steeredNodes()) {
            scene::Node node = text.input().authored()[id];
            const scene::Quat parent = poseOf(text.input().authored(), node.parent).rotation;
            node.local.position = inThousandths(node.local.position + glm::inverse(parent) * step);
            if (status) status = setTransform(text, node);
        }
        return status;
    };
    // The cause is among the messages already.
    if (!editor_.change(write, {true, steeringGesture_})) playback_.keys.clear();
}

bool ViewCalls::isRunning() const {
    return document_.loaded() != nullptr &&
           (playback_.isRunning() || viewport_.isTurning ||
            (playback_.steering() != Vec3(0) && !steeredNodes().empty()));
}

void ViewCalls::advance(double seconds) {
    if (playback_.isRunning()) playback_.time += seconds;
    if (Orbit* orbit = viewport_.isTurning ? viewport_.orbit(*document_.loaded()) : nullptr)
        orbit->turn({static_cast<float>(seconds * kTurnDegreesPerSecond), 0});
    if (playback_.steering() != Vec3(0) && !steeredNodes().empty())
        steer(playback_.steering() * static_cast<float>(seconds * kSteeredUnitsPerSecond));
}

void ViewCalls::describe(Outbox& outbox) const {
    const LoadedInput* input = document_.loaded();
    const scene::Camera* camera =
        input ? input->authored().find(input->session().camera()) : nullptr;
    const std::optional<glm::ivec2> size = document_.options().size;
    outbox.set("playback",
               {{"isPlaying", playback_.isPlaying},
                {"isAnimated", playback_.isAnimated},
                {"takesKeys", (input != nullptr && input->session().areScriptsRunning()) ||
                                  !steeredNodes().empty()},
                {"isTurning", viewport_.isTurning},
                {"hasOwnView", viewport_.placement().has_value()},
                {"camera", camera ? numberOf(*input, camera->node) : Json()},
                {"wantedSize", size ? Json{{"width", size->x}, {"height", size->y}} : Json()}});
}

}  // namespace shadekiln::workbench
