#include "engine/debug/recorder.h"

#include <algorithm>
#include <bit>
#include <set>

namespace shadekiln::debug {
namespace {

using hlsl::Event;

// A step has the kind of its event.
static_assert(static_cast<int>(Event::Kind::Expression) ==
              static_cast<int>(Step::Kind::Expression));

double toNumber(const Event& event, size_t component, uint32_t word) {
    if (event.values[component].isConstant) word = event.values[component].bits;
    if (numberKindOf(event) == NumberKind::Float) return std::bit_cast<float>(word);
    return event.isUnsigned ? static_cast<double>(word) : std::bit_cast<int32_t>(word);
}

bool includes(const Event& event, const Focus& focus) {
    if (event.kind != Event::Kind::Expression || event.location.file->path != focus.file)
        return false;
    const auto placeOf = [&](size_t offset) {
        const LinePosition at = linePosition({event.location.file, static_cast<uint32_t>(offset)});
        return std::pair(at.line, at.column);
    };
    return placeOf(event.location.offset) <= std::pair(focus.line, focus.column) &&
           placeOf(event.location.offset + event.name.size()) >=
               std::pair(focus.line, focus.column + focus.length);
}

/// Leaves out what says nothing: a uniform that is read again, and all after a discard.
void tidy(Trace& trace) {
    std::vector<Step>& steps = trace.steps;
    const auto discard = std::ranges::find_if(steps, [](const Step& step) {
        return step.kind == Step::Kind::Discard && step.value.numbers[0] != 0;
    });
    if (discard != steps.end()) {
        steps.erase(discard + 1, steps.end());
        trace.isCut = false;
    }
    std::set<std::pair<std::string, std::vector<uint64_t>>> read;
    std::erase_if(steps, [&](const Step& step) {
        if (step.kind != Step::Kind::Uniform) return false;
        std::vector<uint64_t> bits;
        bits.reserve(step.value.numbers.size());
        for (const double number : step.value.numbers)
            bits.push_back(std::bit_cast<uint64_t>(number));
        return !read.emplace(step.value.name, std::move(bits)).second;
    });
}

}  // namespace

NumberKind numberKindOf(const Event& event) {
    if (event.values.empty() || event.values[0].type == ir::Type::Float) return NumberKind::Float;
    return event.values[0].type == ir::Type::Bool ? NumberKind::Bool : NumberKind::Int;
}

ir::Port Recorder::slicePort() {
    return {.type = ir::Type::Int, .semantic = "debugger's slice"};
}

void Recorder::see(const Event& event, ir::ShaderStage stage, ir::Builder& builder) {
    if (event.kind == Event::Kind::Result || (focus_ && !includes(event, *focus_))) return;
    if (!registers_.contains(stage)) {
        const auto add = [&] { return Register(builder, ir::Type::Int); };
        registers_.emplace(stage, Registers{add(), add(), {add(), add(), add(), add()}});
    }
    const Registers& registers = registers_.at(stage);
    const Scalar slice(builder, builder.input(slicePort()));
    for (size_t first = 0; first == 0 || first < event.values.size(); first += 4) {
        const Scalar number = registers.count.get(builder);
        const Scalar isKept = equal(number, slice);
        const auto keep = [&](const Register& in, Scalar value) {
            in.set(builder, select(isKept, value, in.get(builder)));
        };
        keep(registers.site, static_cast<uint32_t>(sites_.size()));
        for (size_t i = first; i < std::min(first + 4, event.values.size()); ++i) {
            if (!event.values[i].isConstant)
                keep(registers.words[i - first], toBits({builder, event.values[i]}));
        }
        registers.count.set(builder, number + 1U);
        sites_.push_back({events_.size(), first});
    }
    events_.push_back(event);
}

std::shared_ptr<const SourceLine> Recorder::lineAt(Location location) {
    if (location.file == nullptr) return nullptr;
    const LinePosition position = linePosition(location);
    std::shared_ptr<const SourceLine>& line = lines_[{location.file, position.line}];
    if (!line)
        line = std::make_shared<const SourceLine>(
            SourceLine{location.file->path, position.line, std::string(position.lineText)});
    return line;
}

Trace Recorder::toTrace(std::span<const Record> records, bool isCut) {
    Trace trace{.isCut = isCut};
    std::vector<double> numbers;
    std::vector<double> coordinates;
    for (const Record& record : records) {
        const Site& site = sites_[std::min<size_t>(record.site, sites_.size() - 1)];
        const Event& event = events_[site.event];
        numbers.resize(site.firstValue);
        for (const uint32_t word : record.words) {
            if (numbers.size() < event.values.size())
                numbers.push_back(toNumber(event, numbers.size(), word));
        }
        if (numbers.size() < event.values.size()) continue;
        if (event.kind == Event::Kind::Coordinates) {
            coordinates = numbers;
            continue;
        }
        trace.steps.push_back({static_cast<Step::Kind>(event.kind),
                               lineAt(event.location),
                               {event.name, numberKindOf(event), event.rows, numbers},
                               std::exchange(coordinates, {}),
                               event.callDepth,
                               event.loopDepth,
                               lineAt(event.caller),
                               linePosition(event.location).column});
    }
    tidy(trace);
    return trace;
}

}  // namespace shadekiln::debug
