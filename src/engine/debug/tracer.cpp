#include "engine/debug/tracer.h"

#include <algorithm>
#include <bit>
#include <cstddef>

#include "compiler/ir/op_info.h"
#include "engine/debug/rewrites.h"

namespace shadekiln::debug {
namespace {

using hlsl::Representation;
using ir::Op;

constexpr uint32_t kLanes = 4;
constexpr uint32_t kQuadsInRow = 32;
/// Enough for most shaders, which are then run only once.
constexpr uint32_t kFirstRecords = 8 * kQuadsInRow;
/// Loops are cut off after this many records, because each further batch of records runs the whole
/// loop again.
constexpr uint32_t kLastRunRecord = 2 * Trace::kMaxSteps;

/// The place of an invocation on a bench; see Tracer.
struct Seat {
    Scalar quad;
    Scalar lane;
};

Seat seatOf(ir::Builder& builder) {
    const auto coordinate = [&](uint8_t axis) {
        return Scalar(builder, builder.input({ir::PortKind::Position, ir::Type::Float, axis}))
            .to(Representation::Uint);
    };
    const Scalar x = coordinate(0);
    const Scalar y = coordinate(1);
    return {(y >> 1U) * kQuadsInRow + (x >> 1U), (y & 1U) * 2U + (x & 1U)};
}

/// What the quads of a bench have kept.
class BenchResult {
public:
    BenchResult(const Replay& replay, const ProgramPtr& program, std::span<const uint32_t> inputs,
                uint32_t quads)
        : quads_(quads) {
        render::Resources& resources = replay.resources();
        const device::TextureInfo info{
            .format = image::Format::Rgba32F,
            .width = 2 * kQuadsInRow,
            .height = static_cast<int>(2 * ((quads + kQuadsInRow - 1) / kQuadsInRow))};
        std::array<render::Target, 3> targets;
        device::Pass pass;
        for (render::Target& target : targets) {
            target = resources.borrowTarget(info);
            pass.colors.push_back({{target.get()}, Vec4(0)});
        }
        device::Draw& draw = replay.add(pass, program, {}, inputs);
        draw = coverDraw(resources, {0, 0, info.width, info.height});
        draw.shader = &resources.shader(program);
        resources.device().submit(pass);
        for (const render::Target& target : targets)
            pictures_.push_back(readTarget(resources, *target));
    }

    uint32_t recordCount(int lane) const { return fromHalves(at(2, 0, lane).z, at(2, 0, lane).w); }

    std::vector<Record> records(int lane) const {
        std::vector<Record> kept(std::min(quads_, recordCount(lane)));
        for (uint32_t quad = 0; quad < kept.size(); ++quad) {
            const Vec4 low = at(0, quad, lane);
            const Vec4 high = at(1, quad, lane);
            for (int i = 0; i < 4; ++i) kept[quad].words[i] = fromHalves(low[i], high[i]);
            kept[quad].site = fromHalves(at(2, quad, lane).x, at(2, quad, lane).y);
        }
        return kept;
    }

    static void write(ir::Builder& builder, const Recorder::Registers& registers) {
        std::array<Scalar, 4> low;
        std::array<Scalar, 4> high;
        for (size_t i = 0; i < 4; ++i) {
            const std::array<Scalar, 2> halves = toHalves(registers.words[i].get(builder));
            low[i] = halves[0];
            high[i] = halves[1];
        }
        const std::array<Scalar, 2> site = toHalves(registers.site.get(builder));
        const std::array<Scalar, 2> count = toHalves(registers.count.get(builder));
        writeColor(builder, 0, low);
        writeColor(builder, 1, high);
        writeColor(builder, 2, {site[0], site[1], count[0], count[1]});
    }

private:
    Vec4 at(size_t target, uint32_t quad, int lane) const {
        const glm::ivec2 corner(quad % kQuadsInRow, quad / kQuadsInRow);
        return pictures_[target].pixel(2 * corner.x + lane % 2, 2 * corner.y + lane / 2);
    }

    uint32_t quads_;
    std::vector<image::Image> pictures_;
};

/// Makes the fragment stage write the stage input that Controls::slice names. The other pixels of
/// the quad may lie outside the triangle and write nothing, so it also writes its derivatives.
/// Those are exact, because values travel as 16-bit halves.
ProgramPtr makeCapture(ir::Program program, ir::ShaderStage stage,
                       std::span<const ir::Port> inputs) {
    replaceFragmentOperations(program);
    keepOnlyTests(program);
    const ControlReader controls(program);
    const auto choose = [&](ir::Builder& reader) {
        const Scalar slice = controls.word(reader, offsetof(Controls, slice));
        Scalar chosen = Scalar::constant(reader, Representation::Uint);
        for (uint32_t i = 0; i < inputs.size(); ++i)
            chosen = select(equal(slice, i), toBits({reader, reader.input(inputs[i])}), chosen);
        return chosen;
    };
    const ir::Port varying{.type = ir::Type::Int,
                           .semantic = "debugger's input",
                           .interpolation = ir::Interpolation::Flat};
    ir::Builder builder(program.fragment);
    const Scalar bits = stage == ir::ShaderStage::Fragment
                            ? choose(builder)
                            : sendToFragment(program, stage, varying, choose, builder);

    constexpr auto kFine = static_cast<uint32_t>(ir::Derivative::Fine);
    uint32_t target = 0;
    for (const Scalar half : toHalves(bits)) {
        const Scalar across = Scalar::emit(Op::Ddx, {half}, kFine);
        writeColor(builder, target++,
                   {half, across, Scalar::emit(Op::Ddy, {half}, kFine),
                    Scalar::emit(Op::Ddy, {across}, kFine)});
    }
    magnify(program);
    return linked(std::move(program));
}

/// A captured input at the pixel `step` away.
uint32_t capturedBits(const std::array<Vec4, 2>& halves, Vec2 step) {
    const Vec4 weights(1, step.x, step.y, step.x * step.y);
    return fromHalves(glm::dot(halves[0], weights), glm::dot(halves[1], weights));
}

uint32_t vertexBits(const device::GeometryData& mesh, const ir::Port& port, uint32_t vertex) {
    if (port.kind == ir::PortKind::VertexId) return vertex;
    const auto [values, components] = mesh.streams[mesh.streamOfAttribute[port.slot]];
    if (port.component >= components)
        return std::bit_cast<uint32_t>(port.component == 3 ? 1.0f : 0.0f);
    const bool isShared = std::ssize(values) == components;
    return std::bit_cast<uint32_t>(
        values[(isShared ? 0 : size_t{vertex} * components) + port.component]);
}

}  // namespace

Tracer::Tracer(const Replay& replay, const std::optional<Focus>& focus) : recorder_(focus) {
    const std::optional<ir::Program> lowered = replay.lower(recorder_);
    if (!lowered) return;
    for (const auto& [stage, registers] : recorder_.registers())
        benches_[stage] = makeBench(*lowered, stage, registers);
}

Tracer::Bench Tracer::makeBench(const ir::Program& lowered, ir::ShaderStage stage,
                                const Recorder::Registers& registers) {
    ir::Program program{.vertex = passPositionOn(),
                        .fragment = lowered.function(stage),
                        .uniforms = lowered.uniforms,
                        .bindings = lowered.bindings};
    std::vector<ir::Port> inputs = program.fragment.inputs;
    std::erase(inputs, Recorder::slicePort());
    const ControlReader controls(program, kLanes * inputs.size());

    edit(program.fragment, [&](const Edit& next) -> std::optional<ir::Value> {
        if (ir::isSeenOutside(next.instruction.op)) return kReplaced;
        if (next.is(Op::EndLoop))
            return (next.operand() & (registers.count.get(next.builder) < kLastRunRecord)).value();
        if (!next.is(Op::Input)) return {};
        const Seat seat = seatOf(next.builder);
        const auto index =
            static_cast<uint32_t>(std::ranges::find(inputs, *next.port) - inputs.begin());
        if (index == inputs.size()) return seat.quad.value();
        return fromBits(controls.extraWord(next.builder, seat.lane + kLanes * index),
                        next.port->type)
            .value();
    });
    ir::Builder builder(program.fragment);
    BenchResult::write(builder, registers);
    return {linked(std::move(program)), inputs,
            stage == ir::ShaderStage::Vertex ? nullptr : makeCapture(lowered, stage, inputs)};
}

std::vector<Trace> Tracer::run(const Replay& replay, const Bench& bench,
                               std::span<const uint32_t> inputs, std::span<const int> lanes) {
    BenchResult result(replay, bench.program, inputs, kFirstRecords);
    uint32_t most = 0;
    for (const int lane : lanes) most = std::max(most, result.recordCount(lane));
    if (most > kFirstRecords)
        result =
            BenchResult(replay, bench.program, inputs, std::min<uint32_t>(most, Trace::kMaxSteps));

    std::vector<Trace> traces;
    for (const int lane : lanes)
        traces.push_back(
            recorder_.toTrace(result.records(lane), result.recordCount(lane) > Trace::kMaxSteps));
    return traces;
}

void Tracer::traceSpot(const Replay& replay, PixelZoom& zoom, PixelZoom::Spot spot,
                       Fragment& fragment) {
    const std::array ownLane{zoom.lane().y * 2 + zoom.lane().x};
    for (const auto& [stage, bench] : benches_) {
        if (!bench.capture) continue;
        std::vector<uint32_t> inputs;
        for (const std::array<Vec4, 2>& halves :
             zoom.peek(replay, bench.capture, spot, bench.inputs.size())) {
            for (uint32_t lane = 0; lane < kLanes; ++lane)
                inputs.push_back(
                    capturedBits(halves, glm::ivec2(lane % 2, lane / 2) - zoom.lane()));
        }
        Trace trace = std::move(run(replay, bench, inputs, ownLane)[0]);
        if (stage == ir::ShaderStage::Fragment) {
            fragment.trace = std::move(trace);
        } else {
            fragment.stages.push_back({std::string(ir::nameOf(stage)), std::move(trace)});
        }
    }
}

std::vector<VertexTrace> Tracer::traceVertices(const Replay& replay, uint32_t triangle) {
    if (!benches_.contains(ir::ShaderStage::Vertex)) return {};
    const Bench& bench = benches_.at(ir::ShaderStage::Vertex);
    const device::GeometryData mesh = replay.resources().dataOf(*replay.draw().geometry);
    const std::span<const uint32_t> corners =
        mesh.indices.subspan(replay.draw().firstIndex + 3 * triangle, 3);
    std::vector<uint32_t> inputs;
    for (const ir::Port& port : bench.inputs) {
        for (uint32_t lane = 0; lane < kLanes; ++lane)
            inputs.push_back(vertexBits(mesh, port, corners[lane % 3]));
    }
    std::vector<VertexTrace> vertices;
    for (Trace& trace : run(replay, bench, inputs, std::array{0, 1, 2}))
        vertices.push_back({corners[vertices.size()], std::move(trace)});
    return vertices;
}

}  // namespace shadekiln::debug
