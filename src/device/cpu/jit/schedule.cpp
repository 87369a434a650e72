#include "device/cpu/jit/schedule.h"

#include <algorithm>
#include <limits>
#include <map>
#include <tuple>
#include <utility>

#include "compiler/ir/op_info.h"

namespace shadekiln::cpu {
namespace {

using ir::Op;

/// Steps count from 1 here, so that inputs are written in step 0.
using StepNumber = uint32_t;
constexpr StepNumber kAfterLastStep = std::numeric_limits<StepNumber>::max();

class Scheduler {
public:
    explicit Scheduler(const ir::Function& function)
        : function_(function), schedule_{Rates(function)}, readyIn_(function.instructions.size()) {
        schedule_.cellOf.resize(function.instructions.size());
        schedule_.steps.emplace_back();
        schedule_.outputRows.resize(function.outputs.size(), kZeroCell);
        addCell(Cell::Kind::Row, 0);
        lives_[kZeroCell].last = kAfterLastStep;
        for (size_t i = 0; i < function.inputs.size(); ++i)
            schedule_.inputRows.push_back(addCell(Cell::Kind::Row, 0));
    }

    Schedule run() && {
        for (uint32_t i = 0; i < function_.instructions.size(); ++i) add(i);
        findSerialSteps();
        assignRows();
        placeLocals();
        layOutStackFrame();
        return std::move(schedule_);
    }

private:
    /// Until assignRows, the schedule's lists of rows hold cells. This one becomes kZeroRow.
    static constexpr uint32_t kZeroCell = kZeroRow;

    struct Life {
        StepNumber first = 0;
        StepNumber last = 0;
    };

    struct OpenLoop {
        StepNumber firstStep = 0;
        uint32_t start = 0;
        /// Cells from before the loop that it reads. They must live until it ends.
        std::vector<uint32_t> olderCells;
    };

    StepNumber now() const { return static_cast<StepNumber>(schedule_.steps.size()); }
    Step& step() { return schedule_.steps.back(); }
    const Rates& rates() const { return schedule_.rates; }
    const ir::Instruction& at(uint32_t i) const { return function_.instructions[i]; }
    std::span<const ir::Value> operandsOf(uint32_t i) const { return function_.operandsOf(at(i)); }

    /// The run of `op` instructions that follows `i`.
    std::vector<uint32_t> followers(uint32_t i, Op op) const {
        std::vector<uint32_t> found;
        for (++i; i < function_.instructions.size() && at(i).op == op; ++i) found.push_back(i);
        return found;
    }

    void endStep(std::optional<uint32_t> control = {}) {
        step().control = control;
        schedule_.steps.emplace_back();
    }

    uint32_t addCell(Cell::Kind kind, StepNumber first) {
        schedule_.cells.push_back(
            {kind, kind == Cell::Kind::Constant ? schedule_.constantCount++ : 0});
        lives_.push_back({first, first});
        return static_cast<uint32_t>(lives_.size() - 1);
    }

    uint32_t addCellFor(Rate rate, ir::Type type, StepNumber first) {
        if (rate != Rate::Lane) return addCell(Cell::Kind::Word, first);
        return addCell(type == ir::Type::Bool ? Cell::Kind::Bits : Cell::Kind::Row, first);
    }

    /// Keeps a value in a cell until the current step, and returns the cell.
    uint32_t keep(uint32_t i) {
        std::optional<uint32_t>& cell = schedule_.cellOf[i];
        if (!cell) {
            cell = rates().of(i) == Rate::Draw ? addCell(Cell::Kind::Constant, 0)
                                               : addCellFor(rates().of(i), at(i).type, readyIn_[i]);
        }
        Life& life = lives_[*cell];
        life.last = std::max(life.last, now());
        const auto loop = std::ranges::find_if(
            loops_, [&](const OpenLoop& open) { return open.firstStep > life.first; });
        if (loop != loops_.end()) loop->olderCells.push_back(*cell);
        return *cell;
    }

    /// Fetches wait until a result is needed, so that independent ones share a step.
    void await(std::span<const ir::Value> values) {
        const auto isPending = [&](ir::Value v) {
            return !v.isConstant && readyIn_[v.bits] > now();
        };
        if (std::ranges::any_of(values, isPending)) endStep();
    }

    /// Lets the current step's instructions and moves read a value.
    void use(ir::Value value) {
        if (value.isConstant || isPlainUniform(function_, at(value.bits))) return;
        const bool inRegister = rates().of(value) == Rate::Lane && readyIn_[value.bits] == now() &&
                                !schedule_.cellOf[value.bits];
        if (!inRegister) keep(value.bits);
    }

    void move(ir::Value from, uint32_t cell, bool activeLanesOnly = false) {
        use(from);
        const bool isScalar = schedule_.cells[cell].kind == Cell::Kind::Word;
        (isScalar ? step().scalarMoves : step().vectorMoves)
            .push_back({from, cell, activeLanesOnly});
    }

    /// The cell of a row that holds a value once the current step's vectors have run.
    uint32_t inRow(ir::Value value) {
        if (rates().of(value) == Rate::Lane) return keep(value.bits);
        if (value == ir::Value::zero(value.type)) return kZeroCell;
        const uint32_t cell = addCell(Cell::Kind::Row, now());
        move(value, cell);
        return cell;
    }

    void add(uint32_t i) {
        const ir::Instruction& instruction = at(i);
        deepest_ = std::max(deepest_, diverges_.size());
        schedule_.readsInactiveLanes |=
            usesQuad(instruction) && std::ranges::find(diverges_, true) != diverges_.end();
        switch (instruction.op) {
            case Op::Input: schedule_.cellOf[i] = schedule_.inputRows[instruction.immediate]; break;
            case Op::Output: addOutput(i); break;
            case Op::Channel: addResult(i, operandsOf(i)[0].bits, instruction.immediate); break;
            case Op::Sample:
            case Op::SampleLevel:
            case Op::SampleGrad:
            case Op::SampleCompare:
            case Op::Fetch: addFetch(i); break;
            case Op::If: beginIf(i); break;
            case Op::Else: endStep(i); break;
            case Op::EndIf:
                diverges_.pop_back();
                endStep(i);
                break;
            case Op::Loop: beginLoop(i); break;
            case Op::EndLoop: endLoop(i); break;
            case Op::Carry:
            case Op::Exit: break;
            default: addComputation(i); break;
        }
    }

    void addComputation(uint32_t i) {
        if (rates().of(i) == Rate::Draw) {
            if (!isPlainUniform(function_, at(i))) addToPrologue(i);
            return;
        }
        await(operandsOf(i));
        if (step().scalars.size() + step().vectors.size() >= kMaxStepInstructions) endStep();
        for (const ir::Value operand : operandsOf(i)) use(operand);
        if (at(i).op == Op::Merge) use(operandsOf(rates().controllerOf(i))[0]);
        readyIn_[i] = now();
        (rates().of(i) == Rate::Lane ? step().vectors : step().scalars).push_back(i);
    }

    void addToPrologue(uint32_t i) {
        std::vector<uint32_t>& prologue = schedule_.prologue;
        prologue.push_back(i);
        const uint32_t firstOfPiece =
            prologue[(prologue.size() - 1) / kMaxStepInstructions * kMaxStepInstructions];
        for (const ir::Value operand : operandsOf(i)) {
            if (operand.bits < firstOfPiece) use(operand);
        }
    }

    void addOutput(uint32_t i) {
        const uint32_t cell = inRow(operandsOf(i)[0]);
        lives_[cell].last = kAfterLastStep;
        schedule_.outputRows[at(i).immediate] = cell;
    }

    void addFetch(uint32_t i) {
        await(operandsOf(i));
        Fetch fetch{at(i).op, at(i).immediate};
        std::ranges::transform(operandsOf(i), fetch.operandRows.begin(),
                               [&](ir::Value operand) { return inRow(operand); });
        fetchOf_[i] = static_cast<uint32_t>(schedule_.fetches.size());
        if (!joinGroup(fetch)) step().fetches.push_back(fetchOf_[i]);
        schedule_.fetches.push_back(fetch);
        readyIn_[i] = now() + 1;
        if (fetch.op == Op::SampleCompare) addResult(i, i, 0);
    }

    bool joinGroup(const Fetch& fetch) {
        if (fetch.op != Op::SampleCompare || step().fetches.empty()) return false;
        Fetch& first = schedule_.fetches[step().fetches.back()];
        if (first.op != fetch.op || first.binding != fetch.binding ||
            first.group == Fetch::kMaxGroup)
            return false;
        ++first.group;
        return true;
    }

    void addResult(uint32_t i, uint32_t source, uint32_t channel) {
        uint32_t& cell = schedule_.fetches[fetchOf_[source]].resultRows[channel];
        if (cell == kZeroCell) cell = addCell(Cell::Kind::Row, readyIn_[source] - 1);
        schedule_.cellOf[i] = cell;
        readyIn_[i] = readyIn_[source];
    }

    void beginIf(uint32_t i) {
        const ir::Value condition = operandsOf(i)[0];
        if (rates().of(i) == Rate::Lane)
            keep(condition.bits);
        else
            use(condition);
        diverges_.push_back(rates().of(i) == Rate::Lane);
        endStep(i);
    }

    void beginLoop(uint32_t start) {
        const uint32_t end = rates().controllerOf(start);
        const std::vector<uint32_t> carries = followers(start, Op::Carry);
        for (const uint32_t carry : carries) await(operandsOf(carry).first(1));
        // A carry's cell ends up holding its next value, so an exit of that value can share it.
        const auto lastValue = [&](uint32_t i) {
            const ir::Value value = operandsOf(i).back();
            return std::tuple(value.type, value.isConstant, value.bits, rates().of(i));
        };
        std::map<decltype(lastValue(0)), uint32_t> cellOfLastValue;
        for (const uint32_t carry : carries) {
            const uint32_t cell = addCellFor(rates().of(carry), at(carry).type, now());
            schedule_.cellOf[carry] = cell;
            move(operandsOf(carry)[0], cell);
            cellOfLastValue.try_emplace(lastValue(carry), cell);
        }
        for (const uint32_t exit : followers(end, Op::Exit)) {
            const auto twin = cellOfLastValue.find(lastValue(exit));
            if (twin != cellOfLastValue.end()) {
                schedule_.cellOf[exit] = twin->second;
            } else {
                schedule_.cellOf[exit] = addCellFor(rates().of(exit), at(exit).type, now());
                move(ir::Value::zero(at(exit).type), *schedule_.cellOf[exit]);
            }
        }
        endStep(start);
        loops_.push_back({now(), start});
        diverges_.push_back(rates().of(end) == Rate::Lane);
    }

    void endLoop(uint32_t end) {
        // The moves overwrite carries, which a waiting fetch may still read.
        if (!step().fetches.empty()) endStep();

        std::map<uint32_t, Move> moves;
        for (const uint32_t carry : followers(loops_.back().start, Op::Carry))
            moves[keep(carry)] = {operandsOf(carry)[1]};
        // A lane that has left the loop keeps the value with which it left.
        for (const uint32_t exit : followers(end, Op::Exit))
            moves[keep(exit)] = {operandsOf(exit)[0], 0, diverges_.back()};
        schedule_.cellOf[end] = addCellFor(rates().of(end), ir::Type::Bool, now());
        moves[*schedule_.cellOf[end]] = {operandsOf(end)[0]};
        for (const auto& [cell, what] : moves) move(what.from, cell, what.activeLanesOnly);

        for (const uint32_t cell : loops_.back().olderCells)
            lives_[cell].last = std::max(lives_[cell].last, now());
        loops_.pop_back();
        diverges_.pop_back();
        endStep(end);
    }

    /// Compares each step's longest chain of dependent instructions with all that it computes.
    void findSerialSteps() {
        // Several units take an instruction in each cycle, and each needs a few to finish it.
        constexpr size_t kChainsToKeepBusy = 6;
        // The processor overlaps the slices of a short step by itself.
        constexpr size_t kLeastInstructions = 64;
        constexpr size_t kMostInstructions = 256;
        std::vector<uint32_t> chainTo(function_.instructions.size());
        for (Step& one : schedule_.steps) {
            uint32_t longest = 0;
            for (const uint32_t i : one.vectors) {
                for (const ir::Value operand : operandsOf(i)) {
                    if (!operand.isConstant && operand.bits >= one.vectors.front())
                        chainTo[i] = std::max(chainTo[i], chainTo[operand.bits]);
                }
                chainTo[i] += ir::info(at(i).op).cost;
                longest = std::max(longest, chainTo[i]);
            }
            one.isSerial = one.vectors.size() >= kLeastInstructions &&
                           one.vectors.size() <= kMostInstructions &&
                           longest * kChainsToKeepBusy >= one.vectors.size();
        }
    }

    /// Linear-scan allocation: reuses the rows of dead cells, so that a batch stays in the
    /// first-level cache.
    void assignRows() {
        std::multimap<StepNumber, uint32_t> byBirth;
        for (uint32_t cell = 0; cell < lives_.size(); ++cell) {
            if (schedule_.cells[cell].kind == Cell::Kind::Row)
                byBirth.emplace(lives_[cell].first, cell);
        }
        std::multimap<StepNumber, uint32_t> rowsByDeath;
        for (const auto& [birth, cell] : byBirth) {
            uint32_t& row = schedule_.cells[cell].index;
            if (!rowsByDeath.empty() && rowsByDeath.begin()->first < birth)
                row = rowsByDeath.extract(rowsByDeath.begin()).mapped();
            else
                row = schedule_.rowCount++;
            rowsByDeath.emplace(lives_[cell].last, row);
        }

        const auto resolve = [&](std::span<uint32_t> cells) {
            for (uint32_t& cell : cells) cell = schedule_.cells[cell].index;
        };
        resolve(schedule_.inputRows);
        resolve(schedule_.outputRows);
        for (Fetch& fetch : schedule_.fetches) {
            resolve(fetch.operandRows);
            resolve(fetch.resultRows);
        }
    }

    void placeLocals() {
        std::vector<uint32_t>& tables = schedule_.tables;
        for (uint32_t i = 0; i < function_.locals.size(); ++i) {
            const ir::Local& local = function_.locals[i];
            if (rates().isTable(i)) {
                schedule_.localStarts.push_back(static_cast<uint32_t>(tables.size()));
                tables.insert(tables.end(), local.initialBits.begin(), local.initialBits.end());
                tables.resize(schedule_.localStarts.back() + local.length);
            } else {
                schedule_.localStarts.push_back(schedule_.rowCount);
                schedule_.rowCount += local.length;
            }
        }
    }

    /// The sets come before the words, so that they are aligned.
    void layOutStackFrame() {
        schedule_.activeSets = schedule_.rowCount * sizeof(Row);
        size_t end = schedule_.activeSets + deepest_ * sizeof(LaneSet);
        for (const auto& [kind, size] :
             {std::pair(Cell::Kind::Bits, sizeof(LaneSet)), {Cell::Kind::Word, sizeof(uint32_t)}}) {
            for (Cell& cell : schedule_.cells) {
                if (cell.kind == kind) cell.index = std::exchange(end, end + size);
            }
        }
        schedule_.rowCount = (end + sizeof(Row) - 1) / sizeof(Row);
    }

    const ir::Function& function_;
    Schedule schedule_;
    std::vector<StepNumber> readyIn_;  ///< The first step that can read each instruction.
    std::vector<Life> lives_;          ///< Of each cell.
    std::map<uint32_t, uint32_t> fetchOf_;
    std::vector<OpenLoop> loops_;
    std::vector<bool> diverges_;  ///< For each open If and Loop.
    size_t deepest_ = 0;
};

}  // namespace

Schedule makeSchedule(const ir::Function& function) {
    return Scheduler(function).run();
}

bool isPlainUniform(const ir::Function& function, const ir::Instruction& instruction) {
    return instruction.op == Op::Uniform && function.operandsOf(instruction)[0].isConstant;
}

bool usesQuad(const ir::Instruction& instruction) {
    return instruction.op == Op::Sample || ir::info(instruction.op).kind == ir::OpKind::Derivative;
}

}  // namespace shadekiln::cpu
