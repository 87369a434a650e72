#include "device/cpu/stage.h"

#include <algorithm>
#include <map>

#include "device/endless_loop.h"
#include "ir/passes/buffer_emits.h"

namespace shadekiln::cpu {
namespace {

void addVarying(std::vector<VaryingGroup>& groups, const ir::Port& port, uint32_t vertexRow,
                uint32_t fragmentRow) {
    auto group = std::ranges::find_if(groups, [&](const VaryingGroup& other) {
        return other.interpolation == port.interpolation && other.centroid == port.centroid &&
               other.count < other.vertexRows.size();
    });
    if (group == groups.end()) group = groups.insert(group, {port.interpolation, port.centroid});
    group->slots[group->count] = port.slot;
    group->vertexRows[group->count] = vertexRow;
    group->fragmentRows[group->count++] = fragmentRow;
}

bool doesWork(const Step& step) {
    return !step.vectors.empty() || !step.vectorMoves.empty() || !step.fetches.empty();
}

// UndefinedBehaviorSanitizer looks for a type tag before a function, and generated code has none.
#ifdef __clang__
[[clang::no_sanitize("function")]]
#endif
void callGenerated(StageFunction function, Invocation& invocation) {
    function(invocation);
}

}  // namespace

Stage::Stage(const ir::Function& function)
    : function_(function),
      schedule_(makeSchedule(function)),
      needsCode_(std::ranges::any_of(schedule_.steps, doesWork)) {}

void Stage::runPrologue(Invocation& invocation) const {
    if (needsCode_) callGenerated(code_.prologue, invocation);
}

void Stage::run(Invocation& invocation) const {
    if (!needsCode_) return;
    for (uint32_t local = 0; local < function_.locals.size(); ++local) {
        if (schedule_.rates.isTable(local)) continue;
        const std::vector<uint32_t>& initial = function_.locals[local].initialBits;
        Row* rows = invocation.rows + schedule_.localRows[local];
        for (uint32_t i = 0; i < function_.locals[local].length; ++i)
            rows[i].lanes.fill(i < initial.size() ? initial[i] : 0);
    }
    invocation.discarded = {};
    invocation.fetches = schedule_.fetches.data();
    invocation.roundsLeft = endlessLoop_ ? 0 : device::kMaxLoopRounds;
    invocation.endlessLoop = 0;
    callGenerated(code_.body, invocation);
    if (invocation.endlessLoop != 0) endlessLoop_ = &function_.instructions[invocation.endlessLoop];
}

Status Stage::checkLoopsEnded() const {
    const ir::Instruction* loop = endlessLoop_;
    if (loop == nullptr) return {};
    return device::endlessLoopError(loop->location);
}

Pipeline::Pipeline(const ir::Program& linked)
    : program(linked), vertex(program.vertex), fragment(program.fragment) {
    if (program.tessellation) {
        hull.emplace(program.hull);
        domain.emplace(program.domain);
    }
    if (program.emission) {
        bufferedGeometry = ir::bufferEmits(program.geometry, program.emission->maxVertices);
        geometry.emplace(bufferedGeometry);
    }

    std::map<uint32_t, uint32_t> rowOfSlot;
    for (size_t i = 0; i < program.vertex.outputs.size(); ++i) {
        const ir::Port& port = program.vertex.outputs[i];
        uint32_t& row = port.kind == ir::PortKind::Position ? positionRows[port.component]
                                                            : rowOfSlot[port.slot];
        row = vertex.schedule().outputRows[i];
    }

    for (size_t i = 0; i < program.fragment.inputs.size(); ++i) {
        const ir::Port& port = program.fragment.inputs[i];
        const uint32_t row = fragment.schedule().inputRows[i];
        if (port.kind == ir::PortKind::Varying)
            addVarying(varyings, port, rowOfSlot[port.slot], row);
        else
            systemInputs.push_back({port.kind, port.component, row});
    }

    for (size_t i = 0; i < program.fragment.outputs.size(); ++i) {
        const ir::Port& port = program.fragment.outputs[i];
        const uint32_t row = fragment.schedule().outputRows[i];
        if (port.kind == ir::PortKind::Depth) {
            depthRow = row;
            continue;
        }
        if (port.slot >= device::kMaxColorTargets) continue;
        if (!colorRows[port.slot]) colorRows[port.slot].emplace();
        (*colorRows[port.slot])[port.component] = row;
    }

    for (const ir::Instruction& instruction : program.fragment.instructions) {
        discards |= instruction.op == ir::Op::Discard;
        usesQuads |= usesQuad(instruction);
    }
}

Status Pipeline::checkLoopsEnded() const {
    for (const std::optional<Stage>* stage : {&hull, &domain, &geometry}) {
        if (!*stage) continue;
        if (Status ended = (*stage)->checkLoopsEnded(); !ended) return ended;
    }
    const Status ended = vertex.checkLoopsEnded();
    return ended ? fragment.checkLoopsEnded() : ended;
}

}  // namespace shadekiln::cpu
