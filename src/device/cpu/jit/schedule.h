#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "compiler/ir/ir.h"
#include "compiler/ir/rates.h"
#include "device/cpu/invocation.h"

namespace shadekiln::cpu {

using ir::Rate;
using ir::Rates;

/// The most that one step, or one piece of the prologue, computes. LLVM's time for a basic block
/// grows with the square of its length, and WebAssembly engines limit a function's size and locals.
constexpr size_t kMaxStepInstructions = 1024;

/// Memory in which a value waits for a later step.
struct Cell {
    enum class Kind : uint8_t {
        Constant,  ///< A word of Invocation::constants.
        Word,      ///< A scalar in the stack frame.
        Bits,      ///< A LaneSet in the stack frame.
        Row,       ///< One of Invocation::rows.
    };

    Kind kind = Kind::Row;
    uint32_t index = 0;  ///< Of a Constant or Row; else its byte in Invocation::rows.
};

struct Move {
    ir::Value from;
    uint32_t cell = 0;
    bool activeLanesOnly = false;
};

/// Code is cut into steps at texture operations, at control flow, and where a step grows long.
/// Its parts run in the order in which they stand here. All moves of a list read before any of
/// them writes.
struct Step {
    std::vector<uint32_t> scalars;  ///< Instructions that run once.
    std::vector<uint32_t> vectors;  ///< Instructions that run for each vector with an active lane,
    std::vector<Move> vectorMoves;  ///< each time followed by these.
    std::vector<Move> scalarMoves;
    std::vector<uint32_t> fetches;    ///< The first of each group, in Schedule::fetches.
    std::optional<uint32_t> control;  ///< An If, Else, EndIf, Loop or EndLoop.
    /// Whether `vectors` would keep the processor waiting for results, with little else to do.
    bool isSerial = false;
};

/// How a function runs on a batch, and where its values live. It is the same for all processors.
struct Schedule {
    Rates rates;
    /// Instructions that run once for a draw. Values pass from one piece of kMaxStepInstructions
    /// to another through cells.
    std::vector<uint32_t> prologue;
    std::vector<Step> steps;
    std::vector<Fetch> fetches;

    std::vector<Cell> cells;
    /// For each instruction whose value is kept. An EndLoop's is its condition.
    std::vector<std::optional<uint32_t>> cellOf;

    std::vector<uint32_t> inputRows;   ///< For each port. A Bool is 0 or not.
    std::vector<uint32_t> outputRows;  ///< For each port.
    /// For each local, its first row, or for a table its first word in `tables`.
    std::vector<uint32_t> localStarts;
    std::vector<uint32_t> tables;  ///< The words of the locals that are never stored to.
    /// The byte in Invocation::rows at which there is a LaneSet for each depth of control flow.
    uint32_t activeSets = 0;
    uint32_t rowCount = 0;  ///< The last rows hold the stack frame.
    uint32_t constantCount = 0;

    /// Whether a derivative may look at a lane that took another branch.
    bool readsInactiveLanes = false;
};

Schedule makeSchedule(const ir::Function& function);

/// Whether an instruction just names a word of the draw's uniforms, and so needs no cell.
bool isPlainUniform(const ir::Function& function, const ir::Instruction& instruction);

/// Whether an instruction needs all four pixels of a quad.
bool usesQuad(const ir::Instruction& instruction);

}  // namespace shadekiln::cpu
