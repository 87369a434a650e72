#include "device/cpu/jit/stage_code.h"

#include <algorithm>
#include <vector>

#include "device/endless_loop.h"

namespace shadekiln::cpu {
namespace {

constexpr Place kEveryLane{Place::Kind::LaneSet, Memory::Invocation, offsetof(Invocation, active)};
constexpr Place kIterationsLeft{.offset = offsetof(Invocation, iterationsLeft)};
constexpr Place kEndlessLoop{.offset = offsetof(Invocation, endlessLoop)};

/// Emits the steps of a schedule. Control flow belongs to the batch as a whole: a divergent branch
/// narrows the set of active lanes, and a step visits only the slices that have one.
class BodyEmitter {
public:
    BodyEmitter(const ScheduledStage& stage, Assembler& assembler)
        : stage_(stage), assembler_(assembler), scalars_(stage, assembler) {}

    void emit() {
        for (const Step& step : stage_.schedule.steps) {
            emitScalars(step.scalars, {});
            emitVectors(step);
            emitScalars({}, step.scalarMoves);
            for (const uint32_t fetch : step.fetches) assembler_.sample(fetch, active());
            if (step.control) emitControl(*step.control);
        }
    }

private:
    /// An open If or Loop.
    struct Bracket {
        std::optional<Place> outerActive;
        bool diverges = false;
        Register elseCondition{};
        Register iterationsAtEntry{};
    };

    Place active() const { return narrowed_.value_or(kEveryLane); }
    Register integer(uint32_t value) { return scalars_.read(ir::Value::integer(value)); }

    void emitScalars(std::span<const uint32_t> instructions, std::span<const Move> moves) {
        if (instructions.empty() && moves.empty()) return;
        assembler_.once([&] { StraightCode(stage_, assembler_).emit(instructions, moves); });
    }

    void emitVectors(const Step& step) {
        if (step.vectors.empty() && step.vectorMoves.empty()) return;
        assembler_.forEachSlice(active(), step.isSerial, [&] {
            StraightCode(stage_, assembler_, Width::Slice, narrowed_)
                .emit(step.vectors, step.vectorMoves);
        });
    }

    void emitControl(uint32_t index) {
        switch (stage_.function.instructions[index].op) {
            case ir::Op::If: beginIf(index); break;
            case ir::Op::Else:
                assembler_.endIf();
                beginArm(brackets_.back().elseCondition);
                break;
            case ir::Op::EndIf:
                assembler_.endIf();
                closeBracket();
                break;
            case ir::Op::Loop: beginLoop(index); break;
            default: endLoop(index); break;
        }
    }

    /// `control` is the If or EndLoop whose condition decides.
    Bracket& openBracket(uint32_t control) {
        const Bracket bracket{narrowed_, stage_.schedule.rates.of(control) == Rate::Lane};
        if (bracket.diverges) {
            narrowed_ = {Place::Kind::LaneSet, Memory::Rows,
                         stage_.schedule.activeSets + brackets_.size() * sizeof(LaneSet)};
        }
        return brackets_.emplace_back(bracket);
    }

    void closeBracket() {
        narrowed_ = brackets_.back().outerActive;
        brackets_.pop_back();
    }

    /// Makes those lanes of `outer` active that are in `set`, and tells whether there are any.
    Register narrow(const Place& outer, Register set) {
        const Register narrowed = scalars_.apply(ir::Op::And, {assembler_.loadSet(outer), set});
        assembler_.storeSet(active(), narrowed);
        return assembler_.hasLanes(narrowed);
    }

    void beginIf(uint32_t index) {
        const ir::Value operand =
            stage_.function.operandsOf(stage_.function.instructions[index])[0];
        Bracket& bracket = openBracket(index);
        const Register condition =
            bracket.diverges
                ? assembler_.loadSet(stage_.placeOf(*stage_.schedule.cellOf[operand.bits]))
                : scalars_.read(operand);
        bracket.elseCondition = scalars_.apply(ir::Op::Not, {condition});
        beginArm(condition);
    }

    void beginArm(Register condition) {
        const Bracket& bracket = brackets_.back();
        assembler_.beginIf(bracket.diverges
                               ? narrow(bracket.outerActive.value_or(kEveryLane), condition)
                               : condition);
    }

    void beginLoop(uint32_t index) {
        const Place outer = active();
        Bracket& bracket = openBracket(stage_.schedule.rates.controllerOf(index));
        if (bracket.diverges) assembler_.storeSet(active(), assembler_.loadSet(outer));
        bracket.iterationsAtEntry = scalars_.load(kIterationsLeft, ir::Type::Int);
        assembler_.beginLoop();
        ++loopDepth_;
    }

    void endLoop(uint32_t index) {
        using enum ir::Op;
        const Place condition = stage_.placeOf(*stage_.schedule.cellOf[index]);
        const Register wanted = brackets_.back().diverges
                                    ? narrow(active(), assembler_.loadSet(condition))
                                    : scalars_.load(condition, ir::Type::Bool);
        const Register left = scalars_.load(kIterationsLeft, ir::Type::Int);
        const Register isSpent = scalars_.apply(IEqual, {left, integer(0)});
        const Register repeats = scalars_.apply(And, {wanted, scalars_.apply(Not, {isSpent})});
        const Register fewer = scalars_.apply(ISub, {left, integer(1)});
        assembler_.store(kIterationsLeft, scalars_.apply(Select, {repeats, fewer, left}));
        assembler_.endLoop(repeats);
        blameIfEndless(index, isSpent);
        closeBracket();
        --loopDepth_;
    }

    /// Notes this loop as the endless one if it ran out of iterations. An inner loop is blamed only
    /// if it started with over half the budget; otherwise the blame goes to a loop around it.
    void blameIfEndless(uint32_t index, Register isSpent) {
        using enum ir::Op;
        const Register hadIterations =
            scalars_.apply(ULess, {integer(loopDepth_ > 1 ? device::kMaxLoopIterations / 2 : 0),
                                   brackets_.back().iterationsAtEntry});
        const Register earlier = scalars_.load(kEndlessLoop, ir::Type::Int);
        const Register isFirst =
            scalars_.apply(And, {scalars_.apply(And, {hadIterations, isSpent}),
                                 scalars_.apply(IEqual, {earlier, integer(0)})});
        assembler_.store(kEndlessLoop, scalars_.apply(Select, {isFirst, integer(index), earlier}));
    }

    const ScheduledStage& stage_;
    Assembler& assembler_;
    StraightCode scalars_;           ///< For control flow.
    std::optional<Place> narrowed_;  ///< The active lanes, once control flow has diverged.
    std::vector<Bracket> brackets_;
    int loopDepth_ = 0;
};

}  // namespace

void emitPrologue(const ScheduledStage& stage, Assembler& assembler) {
    for (std::span rest(stage.schedule.prologue); !rest.empty();) {
        const auto piece = rest.first(std::min(rest.size(), kMaxStepInstructions));
        assembler.once([&] { StraightCode(stage, assembler).emit(piece); });
        rest = rest.subspan(piece.size());
    }
}

void emitBody(const ScheduledStage& stage, Assembler& assembler) {
    BodyEmitter(stage, assembler).emit();
}

}  // namespace shadekiln::cpu
