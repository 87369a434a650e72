#pragma once

#include "frontend/workbench/debugging/findings.h"
#include "frontend/workbench/wire/calls.h"
#include "frontend/workbench/wire/outbox.h"

namespace shadekiln::workbench {

/// The debugger's part of the protocol. It does nothing until a call switches something on.
class Debugging {
public:
    explicit Debugging(Document& document) : document_(document) {}

    void addCalls(Calls& calls);
    /// Whether a call since the last time wants the frame drawn again.
    bool takeChange() { return std::exchange(hasChanged_, false); }

    /// While it is, pictures are drawn at their full size and without marks.
    bool isActive() const { return pixel_ || view_; }
    /// Comes before each frame, once the session has its time.
    void beginFrame(session::Session& session);
    /// These two follow each frame, whose session still has its view, size and time. The first may
    /// put another picture in the frame's place. The second is for once that has been sent.
    void replacePicture(image::Image& picture);
    void followFrame();
    void describe(Outbox& outbox) const;
    /// Switches everything off.
    void stop();

private:
    struct View {
        enum class Kind : uint8_t { Variable, Nans, Draw, Target };

        Kind kind = Kind::Nans;
        Json asked;
        debug::VariableName variable;
        bool isStretched = false;
        size_t index = 0;
        size_t attachment = 0;
        Json findings;

        bool isOfDraws() const { return kind == Kind::Draw || kind == Kind::Target; }
    };

    void setPixel(std::optional<Vec2> pixel);
    void watchDraws(bool isOn);
    Status setView(const Json& asked);
    Result<Json> evaluate(const Call& call);
    Result<Json> previewTarget(Call& call) const;

    /// These two return the findings.
    Result<Json> show(session::Session& session, image::Image& picture);
    Result<Json> showTarget(session::Session& session, image::Image& picture);
    /// Returns the pictures that the view asks for.
    Result<std::vector<image::Image>> listDraws(session::Session& session);
    void trace(session::Session& session);

    Document& document_;
    Findings findings_{document_};
    bool hasChanged_ = false;
    uint64_t revision_ = 0;  ///< Of all that `describe` tells.

    std::optional<Vec2> pixel_;
    debug::PixelHistory history_;
    Json historyForm_;

    std::optional<View> view_;

    bool watchesDraws_ = false;
    double frameTime_ = 0;
    /// Nothing until the scripts have taken a step while the draws are watched.
    std::optional<debug::DrawList> scriptDraws_;
    Json drawsForm_;
    std::vector<image::Image> thumbnails_;
    uint64_t thumbnailRevision_ = 0;
};

}  // namespace shadekiln::workbench
