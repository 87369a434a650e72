#include "engine/debug/debugger.h"
#include "engine/debug/rewrites.h"
#include "engine/debug/tracer.h"

namespace shadekiln::debug {
namespace {

Outcome outcomeOf(const PixelZoom::Survivors& survivors, const device::DrawState& state) {
    if (survivors.stencil == 0) return Outcome::StencilFailed;
    if (survivors.depth == 0) return Outcome::DepthFailed;
    if (survivors.discard == 0) return Outcome::Discarded;
    return state.blend[0].writeMask == 0 ? Outcome::Masked : Outcome::Written;
}

class Historian final : public render::FrameObserver {
public:
    /// Row 0 of `pixel` is the bottom.
    Historian(glm::ivec2 pixel, const std::optional<Focus>& focus, PixelHistory& history)
        : pixel_(pixel), focus_(focus), history_(history) {}

    void beginCamera(const render::Frame& frame, device::Viewport area) override {
        frame_ = &frame;
        area_ = area;
        zooms_.clear();
    }

    void beforeDraw(const render::ObservedDraw& observed) override {
        zoom_ = zoomFor(observed.pass);
        if (!zoom_ || history_.isCut) return;
        if (observed.pass.draws.empty()) zoom_->begin(observed.pass);
        follow(Replay(*frame_, observed));
    }

    void beforeSubmit(const device::Pass& pass) override {
        PixelZoom* zoom = zoomFor(pass);
        if (zoom != nullptr && pass.draws.empty()) zoom->begin(pass);
    }

private:
    /// In a script's target of another size, the pixel at the same share of it is followed. Null if
    /// the camera does not show the pixel.
    PixelZoom* zoomFor(const device::Pass& pass) {
        const glm::ivec2 shown(area_.width, area_.height);
        const glm::ivec2 own = pixel_ - glm::ivec2(area_.x, area_.y);
        if (own.x < 0 || own.y < 0 || own.x >= shown.x || own.y >= shown.y) return nullptr;
        const glm::ivec2 size(pass.attachmentInfo().width, pass.attachmentInfo().height);
        const glm::ivec2 pixel = (2 * own + 1) * size / (2 * shown);
        return &zooms_.try_emplace({size.x, size.y}, frame_->resources, pixel).first->second;
    }

    void follow(const Replay& replay) {
        const device::DrawState& state = replay.draw().state;
        const ProgramPtr& tester = testers_[state.alphaToCoverage ? 1 : 0].get(replay, [&] {
            ir::Program program = *replay.origin().program;
            writeMark(program, state.alphaToCoverage);
            magnify(program);
            return linked(std::move(program));
        });
        const std::vector<PixelZoom::Hit> facingAnyWay =
            zoom_->search(replay, tester, device::Cull::None, 1);
        if (facingAnyWay.empty()) return;
        const size_t room = PixelHistory::kMaxFragments - history_.fragments.size();
        const std::vector<PixelZoom::Hit> hits =
            zoom_->search(replay, tester, state.cull, room + 1);
        for (const PixelZoom::Hit& hit : hits.empty() ? facingAnyWay : hits) {
            history_.isCut = history_.fragments.size() == PixelHistory::kMaxFragments;
            if (!history_.isCut)
                history_.fragments.push_back(examine(replay, tester, hit, hits.empty()));
        }
    }

    Fragment examine(const Replay& replay, const ProgramPtr& tester, PixelZoom::Hit hit,
                     bool isCulled) {
        Fragment fragment{replay.label()};
        fragment.triangle = replay.draw().firstIndex / 3 + hit.triangle;
        fragment.outcome = Outcome::Culled;
        fragment.samples = replay.samples();
        fragment.coveredSamples = hit.samples;
        fragment.passedSamples = 0;
        fragment.after = fragment.before = zoom_->colorOf(replay.pass());
        Tracer& tracer = tracers_.get(replay, [&] { return Tracer(replay, focus_); });
        fragment.trace.isCut = stepCount_ > PixelHistory::kMaxSteps;
        if (!fragment.trace.isCut) fragment.vertices = tracer.traceVertices(replay, hit.triangle);
        for (const VertexTrace& vertex : fragment.vertices) stepCount_ += vertex.trace.steps.size();
        if (isCulled) return fragment;

        const PixelZoom::Survivors survivors = zoom_->test(replay, tester, hit.triangle);
        fragment.outcome = outcomeOf(survivors, replay.draw().state);
        fragment.passedSamples = survivors.discard;

        const ProgramPtr& whole = magnified_.get(replay, [&] {
            ir::Program program = *replay.origin().program;
            magnify(program);
            return linked(std::move(program));
        });
        const PixelZoom::Spot spot = zoom_->findSpot(replay, tester, hit.triangle);
        if (!spot.isDiscarded) fragment.output = zoom_->peek(replay, whole, spot, 1)[0][0];
        if (!fragment.trace.isCut) tracer.traceSpot(replay, *zoom_, spot, fragment);
        stepCount_ += fragment.trace.steps.size();
        for (const StageTrace& stage : fragment.stages) stepCount_ += stage.trace.steps.size();

        zoom_->draw(replay, whole, hit.triangle);
        fragment.after = zoom_->colorOf(replay.pass());
        return fragment;
    }

    glm::ivec2 pixel_;
    const std::optional<Focus>& focus_;
    PixelHistory& history_;
    const render::Frame* frame_ = nullptr;
    device::Viewport area_;
    std::map<std::pair<int, int>, PixelZoom> zooms_;  ///< By the size of the target.
    PixelZoom* zoom_ = nullptr;                       ///< That of the draw being followed.
    std::array<PerProgram<ProgramPtr>, 2> testers_;   ///< Without and with alpha to coverage.
    PerProgram<ProgramPtr> magnified_;
    PerProgram<Tracer> tracers_;
    size_t stepCount_ = 0;
};

}  // namespace

Result<PixelHistory> tracePixel(const Subject& subject, glm::ivec2 pixel,
                                const std::optional<Focus>& focus) {
    const int width = subject.size.x;
    const int height = subject.size.y;
    if (pixel.x < 0 || pixel.y < 0 || pixel.x >= width || pixel.y >= height) {
        return makeError("outside-picture",
                         fmt::format("the pixel {},{} lies outside the picture of {}x{}", pixel.x,
                                     pixel.y, width, height));
    }
    PixelHistory history{pixel};
    Historian historian({pixel.x, height - 1 - pixel.y}, focus, history);
    const Status drawn = subject.draw(&historian);
    if (!drawn) return drawn.error();
    Result<image::Image> picture = subject.renderer.picture();
    if (!picture) return picture.error();
    history.isEncoded = picture->format() == image::Format::Srgba8;
    picture->setSrgb(false);
    history.color = picture->pixel(pixel.x, pixel.y);
    return history;
}

}  // namespace shadekiln::debug
