#include "script/player/player.h"

#include <algorithm>

#include "base/text.h"
#include "script/player/api/unity_engine.h"
#include "script/player/world/world.h"

namespace shadekiln::script {
namespace {

/// Where coroutines go on. Coroutines.Resume has the same numbers.
enum class Phase : uint8_t { AfterFixedUpdate, AfterUpdate, EndOfFrame };

void resumeCoroutines(World& world, Phase phase) {
    if (world.hasCoroutines)
        world.callEngine("Coroutines", "Resume", nullptr, {static_cast<int>(phase)});
}

std::optional<int> keyCodeOf(World& world, std::string_view name) {
    std::vector<std::string_view> names;
    for (csharp::Field* member : world.classNamed("KeyCode")->fields()) {
        if (equalsIgnoringCase(member->name, name))
            return static_cast<int>(member->constant().scalar.integer);
        names.push_back(member->name);
    }
    world.diagnostics.error({}, "unknown-name", "there is no KeyCode named {}{}", name,
                            didYouMean(name, names));
    return std::nullopt;
}

/// The axes of Unity's default input settings, which snap to zero on a turn.
void moveAxes(Keys& keys, float seconds) {
    constexpr int kUp = 273;
    constexpr int kDown = 274;
    constexpr int kRight = 275;
    constexpr int kLeft = 276;
    constexpr float kUnitsPerSecond = 3;
    const auto held = [&](int letter, int arrow) {
        return keys.now.contains(letter) || keys.now.contains(arrow) ? 1.0f : 0.0f;
    };
    keys.rawAxes = {held('d', kRight) - held('a', kLeft), held('w', kUp) - held('s', kDown)};
    for (int i = 0; i < 2; ++i) {
        const float from = keys.axes[i] * keys.rawAxes[i] < 0 ? 0 : keys.axes[i];
        const float step = kUnitsPerSecond * seconds;
        keys.axes[i] = std::clamp(keys.rawAxes[i], from - step, from + step);
    }
}

}  // namespace

bool hasScripts(const scene::Scene& scene) {
    return std::ranges::any_of(scene.scripts(),
                               [](const scene::Script& script) { return !script.file.empty(); });
}

Player::Player(scene::Scene& scene, render::Renderer& renderer, shaderlab::Compiler& compiler,
               const Files& files, Diagnostics& diagnostics)
    : world_(std::make_unique<World>(scene, renderer, compiler, files, diagnostics, unityEngine(),
                                     dialectOf(compiler.unityVersion()))) {
    world_->sources.addAll(scene);
}

Player::~Player() = default;

bool Player::holds(const shaderlab::Shader& shader) const {
    return world_->assets.knows(shader);
}

void Player::take(const FrameRequest& request) {
    Drawing& drawing = world_->drawing;
    drawing.picture = request.picture;
    drawing.mainCamera = request.mainCamera;
    drawing.given.assign(request.meshes.begin(), request.meshes.end());
    presses_.assign(request.presses.begin(), request.presses.end());
    world_->runtime.resetBudget();
    world_->hierarchy.followScene();
}

void Player::readKeys(double time) {
    Keys& keys = world_->keys;
    keys.before = std::exchange(keys.now, {});
    for (const KeyPress& press : presses_) {
        const std::optional<int> code = keyCodeOf(*world_, press.key);
        if (code && time >= press.from && time < press.to) keys.now.insert(*code);
    }
    moveAxes(keys, static_cast<float>(world_->time.unscaledDelta));
}

void Player::runFixedSteps() {
    // Unity's default Time.maximumDeltaTime, beyond which it gives up steps.
    constexpr double kMostSeconds = 1.0 / 3;
    Time& time = world_->time;
    double next = time.frameCount == 1
                      ? 0
                      : std::max(time.fixed + time.fixedDelta, time.scaled - kMostSeconds);
    time.isInFixedStep = true;
    for (; next <= time.scaled + 1e-6; next += time.fixedDelta) {
        time.fixed = next;
        world_->behaviours.broadcast(Message::FixedUpdate);
        resumeCoroutines(*world_, Phase::AfterFixedUpdate);
    }
    time.isInFixedStep = false;
}

void Player::destroyDue() {
    for (const auto& entry : std::exchange(world_->doomed, {})) {
        if (entry.second > world_->time.scaled) {
            world_->doomed.push_back(entry);
        } else {
            world_->runtime.resetBudget();
            world_->destroy(*entry.first->payload<Entity>());
        }
    }
}

void Player::update(scene::Clock clock) {
    World& world = *world_;
    Time& time = world.time;
    const double lostToScale = time.unscaled - time.scaled + clock.frameDuration * (1 - time.scale);
    time.unscaled = clock.time;
    time.unscaledDelta = clock.frameDuration;
    time.scaled = clock.time - lostToScale;
    time.delta = clock.frameDuration * time.scale;
    world.scene.seek({time.scaled, clock.frameDuration});
    readKeys(clock.time);
    world.drawing.startCounting();

    if (++time.frameCount == 1) world.behaviours.load();
    world.behaviours.startNew();
    runFixedSteps();
    world.behaviours.startNew();
    world.behaviours.broadcast(Message::Update);
    resumeCoroutines(world, Phase::AfterUpdate);
    world.behaviours.startNew();
    destroyDue();
    world.behaviours.broadcast(Message::LateUpdate);
    world.behaviours.startNew();
    destroyDue();
    world.assets.publishMeshes();
}

void Player::finishFrame(bool draws) {
    World& world = *world_;
    world.runtime.resetBudget();
    if (draws) world.drawing.drawFrame();
    world.drawing.isInGui = true;
    world.behaviours.broadcast(Message::OnGui);
    world.drawing.isInGui = false;
    resumeCoroutines(world, Phase::EndOfFrame);
    destroyDue();
    world.drawing.endFrame();
    world.runtime.collectGarbage();
}

Status Player::playUpToNow(const std::function<void()>& finish) {
    World& world = *world_;
    const scene::Clock now = world.scene.clock();
    const double span = now.time - playedTime_.value_or(0);
    const int64_t steps =
        span > 0 ? std::max<int64_t>(scene::Clock{span, now.frameDuration}.frameNumber(), 1) : 0;
    if (steps > kMaxPlayedFrames)
        return makeError(
            "limit",
            fmt::format("scripts would be played for more than {} frames to reach this time",
                        kMaxPlayedFrames));
    // The frames are equal, and the last is at the scene's time.
    const bool isWhole =
        steps == 0 || std::abs(span - static_cast<double>(steps) * now.frameDuration) < 1e-9;
    const scene::Clock last{now.time,
                            isWhole ? now.frameDuration : span / static_cast<double>(steps)};
    const int64_t first = playedTime_ ? 1 : 0;

    render::FrameObserver* observer =
        std::exchange(world.drawing.picture.options.observer, nullptr);
    for (int64_t step = first; step < steps; ++step) {
        Status played = world.renderer.batch([&] {
            update(step == 0 ? scene::Clock{0, last.frameDuration}
                             : last.framesLater(step - steps));
            finishFrame(world.drawing.hasEffectsOnScripts());
        });
        if (!played) return played;
    }
    world.drawing.picture.options.observer = observer;
    playedTime_ = std::max(now.time, playedTime_.value_or(0));
    Status played = world.renderer.batch([&] {
        if (steps >= first) update(last);
        world.scene.seek({now.time - (world.time.unscaled - world.time.scaled), now.frameDuration});
        finish();
    });
    world.scene.seek(now);
    return played;
}

Status Player::play(const FrameRequest& request) {
    take(request);
    return playUpToNow([] {});
}

Status Player::draw(const FrameRequest& request) {
    take(request);
    return playUpToNow([&] { finishFrame(true); });
}

std::vector<render::Command> Player::meshes() const {
    return world_->drawing.queuedFor({});
}

bool Player::isRunning() const {
    constexpr std::array kSteps{Message::FixedUpdate, Message::Update, Message::LateUpdate};
    const auto isHeard = [&](Message message) {
        return !world_->behaviours.listeners(message).empty();
    };
    return world_->hasCoroutines || !world_->doomed.empty() ||
           std::ranges::any_of(kSteps, isHeard) || world_->drawing.hasEffectsOnScripts();
}

}  // namespace shadekiln::script
