#include "frontend/workbench/debugging/debugging.h"

#include "frontend/workbench/debugging/pictures.h"

namespace shadekiln::workbench {
namespace {

image::Image thumbnailOf(const image::Image& target, const session::Session& session) {
    constexpr int kSize = 288;
    return targetPreview(target, session.scene().colorSpace(), kSize);
}

glm::ivec2 pixelAt(Vec2 share, glm::ivec2 size) {
    const Vec2 within(image::saturate(share.x), image::saturate(share.y));
    return glm::min(glm::ivec2(within * Vec2(size)), size - 1);
}

/// For lines and columns, whose sums must not overflow.
int countIn(const Json& number) {
    return static_cast<int>(std::clamp<double>(number.get<double>(), 0, 1 << 28));
}

}  // namespace

void Debugging::addCalls(Calls& calls) {
    calls.add("pickPixel", [this](Call& call) {
        setPixel(call["at"].is_null() ? std::nullopt : std::optional(pointIn(call["at"])));
    });
    // A later frame may have fewer fragments than the page knows of.
    calls.add("listFragment", [this](Call& call) -> Result<Json> {
        const auto index = call["index"].get<size_t>();
        if (index >= history_.fragments.size()) return Json::array();
        return findings_.listingsOf(history_.fragments[index], call["hasAllRounds"].get<bool>());
    });
    calls.add("evaluate", [this](Call& call) { return evaluate(call); });
    calls.add("setDebugView", [this](Call& call) { return setView(call["view"]); });
    calls.add("watchDraws", [this](Call& call) { watchDraws(call["isOn"].get<bool>()); });
    calls.add("previewTarget", [this](Call& call) { return previewTarget(call); });
}

void Debugging::setPixel(std::optional<Vec2> pixel) {
    pixel_ = pixel;
    hasChanged_ = true;
    if (pixel_) return;
    history_ = {};
    historyForm_ = {};
    ++revision_;
}

void Debugging::watchDraws(bool isOn) {
    watchesDraws_ = isOn;
    hasChanged_ = true;
    if (isOn) return;
    if (view_ && view_->isOfDraws()) view_.reset();
    scriptDraws_.reset();
    drawsForm_ = {};
    thumbnails_.clear();
    ++revision_;
}

void Debugging::stop() {
    view_.reset();
    setPixel(std::nullopt);
    watchDraws(false);
}

void Debugging::beginFrame(session::Session& session) {
    const double time = session.scene().clock().time;
    const bool takesStep = std::exchange(frameTime_, time) != time || !session.hasPlayedScripts();
    if (!watchesDraws_ || !takesStep) return;
    scriptDraws_.reset();
    if (!session.hasScriptsToRun()) return;
    const auto shrink = [&](const image::Image& target) { return thumbnailOf(target, session); };
    // The frame that follows meets the same failure, and reports it.
    if (Result<debug::DrawList> list = session.listScriptDraws({.shrink = shrink}))
        scriptDraws_ = *std::move(list);
}

Status Debugging::setView(const Json& asked) {
    std::optional<View> view;
    if (!asked.is_null()) {
        view = View{.asked = asked};
        const Json& kind = asked.at("kind");
        if (kind == "variable") {
            const Json& variable = asked.at("variable");
            const Result<std::string> file = findings_.fileNamed(variable.at("path"));
            if (!file) return file.error();
            view->kind = View::Kind::Variable;
            view->variable = {*file, countIn(variable.at("line")), variable.at("name"),
                              countIn(variable.value("column", Json(0)))};
            view->isStretched = asked.at("isStretched");
        } else if (kind == "draw" || kind == "target") {
            view->kind = kind == "draw" ? View::Kind::Draw : View::Kind::Target;
            view->index = countIn(asked.at("index"));
            view->attachment = countIn(asked.value("attachment", Json(0)));
        } else if (kind != "nans") {
            return makeError("usage", "the debugger has no such view");
        }
        // The old findings stay until the next frame, so that the page does not flicker.
        if (view_ && view_->kind == view->kind) view->findings = view_->findings;
    }
    view_ = std::move(view);
    hasChanged_ = true;
    ++revision_;
    return {};
}

Result<Json> Debugging::evaluate(const Call& call) {
    const auto index = call["index"].get<size_t>();
    const Result<std::string> file = findings_.fileNamed(call.text("path"));
    if (!file) return file.error();
    if (!pixel_ || !document_.loaded()) return Json::array();
    session::Session& session = document_.loaded()->session();
    const debug::Focus focus{*file, countIn(call["line"]), countIn(call["column"]),
                             countIn(call["length"])};
    const Result<debug::PixelHistory> history =
        session.tracePixel(pixelAt(*pixel_, session.pictureSize()), focus);
    if (!history) return history.error();
    return index < history->fragments.size() ? findings_.evaluationsOf(history->fragments[index])
                                             : Json::array();
}

Result<Json> Debugging::previewTarget(Call& call) const {
    const auto index = call["index"].get<size_t>();
    if (index >= thumbnails_.size()) return Json();
    call.resultBytes = pixelBytes(thumbnails_[index]);
    return Json{{"width", thumbnails_[index].width()}, {"height", thumbnails_[index].height()}};
}

Result<std::vector<image::Image>> Debugging::listDraws(session::Session& session) {
    const auto shownIndex = [&](View::Kind kind) {
        return view_ && view_->kind == kind ? std::optional(view_->index) : std::nullopt;
    };
    debug::DrawQuery query{shownIndex(View::Kind::Draw)};
    query.earlier = scriptDraws_.value_or(debug::DrawList());
    std::vector<image::Image> shown;
    size_t targetCount = 0;
    const auto noteTarget = [&](const image::Image& target) {
        if (shownIndex(View::Kind::Target) == targetCount++) shown.push_back(target);
    };
    for (const debug::TargetPicture& target : query.earlier.targets) noteTarget(target.picture);
    if (query.shownDraw &&
        *query.shownDraw < std::min(query.earlier.draws.size(), debug::DrawList::kMaxKeptPictures))
        shown.push_back(query.earlier.draws[*query.shownDraw].picture);
    query.shrink = [&](const image::Image& target) {
        noteTarget(target);
        return thumbnailOf(target, session);
    };
    Result<debug::DrawList> list = session.listDraws(query);
    if (!list) return list.error();

    std::vector<image::Image> thumbnails;
    for (debug::TargetPicture& target : list->targets)
        thumbnails.push_back(std::move(target.picture));
    if (thumbnails != thumbnails_) ++thumbnailRevision_;
    thumbnails_ = std::move(thumbnails);
    drawsForm_ = findings_.of(*list);
    drawsForm_["revision"] = thumbnailRevision_;
    drawsForm_["lacksScriptDraws"] = session.areScriptsRunning() && !scriptDraws_;
    return shown.empty() ? std::move(list->attachments) : std::move(shown);
}

Result<Json> Debugging::showTarget(session::Session& session, image::Image& picture) {
    const Result<std::vector<image::Image>> targets = listDraws(session);
    if (!targets) return targets.error();
    if (targets->empty()) return makeError("out-of-range", "the frame has no picture of this");
    const image::Image& shown = (*targets)[std::min(view_->attachment, targets->size() - 1)];
    const glm::ivec2 size = session.pictureSize();
    picture = fittedInto(
        targetPreview(shown, session.scene().colorSpace(), std::max(size.x, size.y)), size);
    if (view_->kind == View::Kind::Target) return Json{{"kind", "target"}};
    Json attachments = Json::array();
    for (const image::Image& target : *targets)
        attachments.push_back(target.format() == image::Format::Depth32F ? "depth" : "color");
    return Json{{"kind", "draw"}, {"attachments", std::move(attachments)}};
}

Result<Json> Debugging::show(session::Session& session, image::Image& picture) {
    if (view_->isOfDraws()) return showTarget(session, picture);
    if (view_->kind == View::Kind::Nans) {
        const Result<debug::NanReport> report = session.findNans();
        if (!report) return report.error();
        picture = report->picture;
        return findings_.of(*report);
    }
    const Result<debug::Painting> painting = session.paintVariable(view_->variable);
    if (!painting) return painting.error();
    picture = shownPainting(*painting, view_->isStretched);
    return Findings::of(*painting);
}

void Debugging::replacePicture(image::Image& picture) {
    if (!view_ || !document_.loaded()) return;
    const Result<Json> found = show(document_.loaded()->session(), picture);
    view_->findings = found ? *found : Json{{"kind", "failure"}, {"text", found.error().message}};
    ++revision_;
}

void Debugging::trace(session::Session& session) {
    Result<debug::PixelHistory> history =
        session.tracePixel(pixelAt(*pixel_, session.pictureSize()));
    // Only a device fails here, and the next frame reports that.
    if (!history) return;
    history_ = *std::move(history);
    historyForm_ = findings_.of(history_, session.pictureSize());
    historyForm_["revision"] = ++revision_;
}

void Debugging::followFrame() {
    if (!document_.loaded()) return;
    session::Session& session = document_.loaded()->session();
    if (pixel_) trace(session);
    if (watchesDraws_ && !(view_ && view_->isOfDraws()) && listDraws(session)) ++revision_;
}

void Debugging::describe(Outbox& outbox) const {
    outbox.set("pixelHistory", revision_, [&] { return historyForm_; });
    outbox.set("frameDraws", revision_, [&] { return drawsForm_; });
    outbox.set("debugView", revision_, [&] {
        return view_ ? Json{{"view", view_->asked}, {"findings", view_->findings}} : Json();
    });
}

}  // namespace shadekiln::workbench
