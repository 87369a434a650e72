#include <cmath>

#include <nlohmann/json.hpp>

#include "engine/debug/formats.h"

namespace shadekiln::debug {
namespace {

using Json = nlohmann::ordered_json;

Json numbersOf(std::span<const double> numbers, NumberKind kind = NumberKind::Float) {
    Json list = Json::array();
    for (const double number : numbers) {
        if (kind != NumberKind::Float && std::isfinite(number)) {
            list.push_back(static_cast<int64_t>(number));
        } else if (std::isinf(number)) {
            list.push_back(number > 0 ? "Infinity" : "-Infinity");
        } else {
            list.push_back(std::isnan(number) ? Json("NaN") : Json(number));
        }
    }
    return list;
}

Json colorOf(Vec4 color) {
    return numbersOf(std::array<double, 4>{color.r, color.g, color.b, color.a});
}

Json entryOf(const Step& step) {
    constexpr std::array kKinds{"call",      "parameter", "variable", "uniform", "texel",
                                "condition", "round",     "return",   "discard", "expression"};
    constexpr std::array kTypes{"bool", "int", "float"};
    Json entry{{"line", step.line->number},
               {"file", step.line->file},
               {"name", step.value.name},
               {"value", numbersOf(step.value.numbers, step.value.kind)},
               {"type", kTypes[static_cast<size_t>(step.value.kind)]},
               {"kind", kKinds[static_cast<size_t>(step.kind)]},
               {"depth", step.callDepth}};
    if (step.value.rows > 1) entry["rows"] = step.value.rows;
    if (step.kind == Step::Kind::Texel) entry["coordinates"] = numbersOf(step.coordinates);
    return entry;
}

void addTrace(Json& owner, const Trace& trace) {
    Json values = Json::array();
    for (const Step& step : trace.steps) {
        if (step.kind != Step::Kind::Call) values.push_back(entryOf(step));
    }
    owner["truncated"] = trace.isCut;
    owner["values"] = std::move(values);
}

Json entryOf(const Fragment& fragment) {
    constexpr std::array kResults{"culled", "stencil", "depth", "discard", "masked", "written"};
    Json entry{{"object", fragment.object},
               {"material", fragment.material},
               {"shader", fragment.shader},
               {"pass", fragment.pass},
               {"light", fragment.light},
               {"keywords", fragment.keywords},
               {"triangle", fragment.triangle},
               {"result", kResults[static_cast<size_t>(fragment.outcome)]},
               {"samples",
                {{"total", fragment.samples},
                 {"covered", fragment.coveredSamples},
                 {"passed", fragment.passedSamples}}},
               {"before", colorOf(fragment.before)},
               {"output", fragment.output ? colorOf(*fragment.output) : Json()},
               {"after", colorOf(fragment.after)}};
    addTrace(entry, fragment.trace);
    Json vertices = Json::array();
    for (const VertexTrace& vertex : fragment.vertices)
        addTrace(vertices.emplace_back(Json{{"index", vertex.index}}), vertex.trace);
    entry["vertices"] = std::move(vertices);
    for (const StageTrace& stage : fragment.stages) addTrace(entry[stage.stage], stage.trace);
    return entry;
}

std::string documentOf(const Json& json) {
    return json.dump(-1, ' ', true, Json::error_handler_t::replace) + '\n';
}

}  // namespace

std::string toJson(const PixelHistory& history) {
    Json draws = Json::array();
    for (const Fragment& fragment : history.fragments) draws.push_back(entryOf(fragment));
    return documentOf({{"pixel", {history.pixel.x, history.pixel.y}},
                       {"color", colorOf(history.color)},
                       {"truncated", history.isCut},
                       {"draws", std::move(draws)}});
}

std::string toJson(const Painting& painting) {
    return documentOf({{"name", painting.least.name},
                       {"pixels", painting.pixelCount},
                       {"min", numbersOf(painting.least.numbers)},
                       {"max", numbersOf(painting.greatest.numbers)}});
}

std::string toJson(const NanReport& report) {
    Json sources = Json::array();
    for (const NanSource& source : report.sources) {
        sources.push_back(
            {{"file", source.line.file},
             {"line", source.line.number},
             {"column", source.column},
             {"what", source.what},
             {"value", source.isNan ? "NaN" : "Infinity"},
             {"object", source.object},
             {"pixels", source.pixelCount},
             {"pixel",
              source.pixelCount > 0 ? Json{source.firstPixel.x, source.firstPixel.y} : Json()},
             {"losesTriangles", source.losesTriangles}});
    }
    return documentOf({{"sources", std::move(sources)}});
}

}  // namespace shadekiln::debug
