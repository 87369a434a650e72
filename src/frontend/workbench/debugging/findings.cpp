#include "frontend/workbench/debugging/findings.h"

#include "engine/debug/listing.h"
#include "frontend/workbench/document/names.h"

namespace shadekiln::workbench {
namespace {

template <typename Enum>
const char* memberName(Enum member, std::initializer_list<const char*> names) {
    return std::data(names)[static_cast<size_t>(member)];
}

Json valueForm(const debug::TracedValue& value) {
    return {{"text", toString(value)},
            {"numbers", value.numbers},
            {"isFloat", value.kind == debug::NumberKind::Float},
            {"isMatrix", value.rows > 1}};
}

Json colorForm(Vec4 color) {
    return valueForm({.numbers = {color.r, color.g, color.b, color.a}});
}

Json noteForm(const debug::Step& step) {
    Json note{
        {"kind", memberName(step.kind, {"call", "parameter", "variable", "uniform", "texel",
                                        "condition", "round", "return", "discard", "expression"})},
        {"name", step.value.name},
        {"value", valueForm(step.value)}};
    if (step.kind == debug::Step::Kind::Texel)
        note["coordinates"] = toString(debug::TracedValue{.numbers = step.coordinates});
    return note;
}

Json targetForm(const std::vector<std::string>& names, const device::TextureInfo& info) {
    const char* format = isEightBit(info.format) ? "color" : "float";
    return {{"names", names},
            {"format", info.format == image::Format::Depth32F ? "depth" : format},
            {"width", info.width},
            {"height", info.height},
            {"isCube", info.shape == image::Shape::Cube},
            {"samples", info.samples}};
}

Json groupForm(const debug::DrawGroup& group) {
    Json form = targetForm(group.names, group.info);
    const char* role = memberName(group.role, {"objects", "gBuffer", "lights", "effect"});
    form.update(
        {{"purpose", memberName(group.purpose, {role, "shadowMap", "screenShadows", "depth",
                                                "depthNormals", "motionVectors", "reflection"})},
         {"camera", group.camera},
         {"light", group.light},
         {"face", group.face}});
    return form;
}

/// Each of a fragment's traces, with what tells it from the others.
std::vector<std::pair<Json, const debug::Trace*>> runsOf(const debug::Fragment& fragment) {
    std::vector<std::pair<Json, const debug::Trace*>> runs{
        {Json{{"stage", "pixel"}}, &fragment.trace}};
    for (const auto& [index, trace] : fragment.vertices)
        runs.emplace_back(Json{{"stage", "vertex"}, {"vertex", index}}, &trace);
    for (const auto& [stage, trace] : fragment.stages)
        runs.emplace_back(Json{{"stage", stage}}, &trace);
    return runs;
}

}  // namespace

const Json& Findings::nameOf(const std::string& file) {
    Json& name = names_[file];
    const Folder& folder = document_.folder();
    if (name.is_null() && !file.empty() && folder.mayReveal(file)) name = folder.nameOf(file);
    return name;
}

Result<std::string> Findings::fileNamed(const std::string& name) const {
    const Result<Path> path = document_.folder().toRead(name);
    if (!path) return path.error();
    for (const auto& [file, known] : names_) {
        if (known == name) return file;
    }
    return path->string();
}

Json Findings::formOf(const debug::SourceLine& line) {
    const Json& path = nameOf(line.file);
    if (path.is_null()) return {{"line", line.number}, {"text", ""}};
    return {{"path", path}, {"line", line.number}, {"text", line.text}};
}

Json Findings::formOf(const debug::DrawLabel& label) {
    const Json& path = nameOf(label.file);
    return {{"object", label.object},
            {"isBuiltIn", !label.node},
            {"node", numberOf(*document_.loaded(), label.node)},
            {"material", label.material},
            {"shader", label.shader},
            {"pass", label.pass},
            {"light", label.light},
            {"keywords", label.keywords},
            {"source", path.is_null() ? Json() : Json{{"path", path}, {"line", label.line}}}};
}

Json Findings::of(const debug::PixelHistory& history, glm::ivec2 size) {
    Json fragments = Json::array();
    for (const debug::Fragment& fragment : history.fragments) {
        fragments.emplace_back(formOf(fragment))
            .update({{"triangle", fragment.triangle},
                     {"outcome", memberName(fragment.outcome, {"culled", "stencil", "depth",
                                                               "discard", "masked", "written"})},
                     {"samples", fragment.samples},
                     {"passedSamples", fragment.passedSamples},
                     {"before", colorForm(fragment.before)},
                     {"output", fragment.output ? colorForm(*fragment.output) : Json()},
                     {"after", colorForm(fragment.after)}});
    }
    return {{"pixel", {history.pixel.x, history.pixel.y}},
            {"size", {{"width", size.x}, {"height", size.y}}},
            {"color", colorForm(history.color)},
            {"isLinear",
             document_.loaded()->session().scene().colorSpace() == scene::ColorSpace::Linear},
            {"fragments", std::move(fragments)},
            {"isCut", history.isCut}};
}

Json Findings::of(const debug::NanReport& report) {
    const Vec2 size(report.picture.width(), report.picture.height());
    Json sources = Json::array();
    for (const debug::NanSource& source : report.sources) {
        sources.push_back({{"source", formOf(source.line)},
                           {"column", source.column},
                           {"what", source.what},
                           {"isNan", source.isNan},
                           {"object", source.object},
                           {"pixelCount", source.pixelCount},
                           {"firstPixel", listOf((Vec2(source.firstPixel) + 0.5f) / size)},
                           {"losesTriangles", source.losesTriangles}});
    }
    return {{"kind", "nans"}, {"sources", std::move(sources)}};
}

Json Findings::of(const debug::DrawList& list) {
    Json form{{"groups", Json::array()},
              {"draws", Json::array()},
              {"targets", Json::array()},
              {"isCut", list.isCut}};
    for (const debug::DrawGroup& group : list.groups) form["groups"].push_back(groupForm(group));
    for (const debug::TargetPicture& target : list.targets)
        form["targets"].push_back(targetForm(target.names, target.info));
    for (const debug::ListedDraw& draw : list.draws) {
        Json reads = Json::array();
        for (const auto& [name, target] : draw.reads)
            reads.push_back({{"name", name}, {"target", target}});
        form["draws"]
            .emplace_back(formOf(draw))
            .update({{"group", draw.group},
                     {"triangles", draw.triangleCount},
                     {"state", draw.state},
                     {"reads", std::move(reads)}});
    }
    return form;
}

Json Findings::of(const debug::Painting& painting) {
    return {{"kind", "variable"},
            {"pixelCount", painting.pixelCount},
            {"least", valueForm(painting.least)},
            {"greatest", valueForm(painting.greatest)}};
}

Json Findings::listingsOf(const debug::Fragment& fragment, bool hasAllRounds) {
    Json listings = Json::array();
    for (auto& [listing, trace] : runsOf(fragment)) {
        if (trace->steps.empty() && !trace->isCut) continue;
        listing.update({{"rows", Json::array()}, {"isCut", trace->isCut}});
        for (const debug::ListingRow& row : debug::listingOf(*trace, !hasAllRounds)) {
            if (row.leftOut)
                listing["rows"].push_back({{"depth", row.callDepth}, {"leftOut", *row.leftOut}});
            if (!row.line) continue;
            Json notes = Json::array();
            for (const debug::Step* step : row.steps) notes.push_back(noteForm(*step));
            listing["rows"].push_back({{"depth", row.callDepth},
                                       {"source", formOf(*row.line)},
                                       {"notes", std::move(notes)}});
        }
        listings.push_back(std::move(listing));
    }
    return listings;
}

Json Findings::evaluationsOf(const debug::Fragment& fragment) {
    Json evaluations = Json::array();
    for (const auto& [run, trace] : runsOf(fragment)) {
        // They all lie within each other, so the length of its text tells each from the others.
        std::map<size_t, std::pair<const debug::Step*, int>> byLength;
        for (const debug::Step& step : trace->steps) {
            auto& [last, count] = byLength[step.value.name.size()];
            last = &step;
            ++count;
        }
        for (const auto& [length, found] : byLength) {
            const auto& [step, count] = found;
            evaluations.emplace_back(run).update({{"path", nameOf(step->line->file)},
                                                  {"line", step->line->number},
                                                  {"column", step->column},
                                                  {"name", step->value.name},
                                                  {"value", valueForm(step->value)},
                                                  {"count", count}});
        }
    }
    return evaluations;
}

}  // namespace shadekiln::workbench
