#include "compiler/ir/builder.h"

#include <algorithm>

#include "base/check.h"
#include "compiler/ir/evaluate.h"
#include "compiler/ir/facts.h"
#include "compiler/ir/identities.h"
#include "compiler/ir/match.h"
#include "compiler/ir/op_info.h"

namespace shadekiln::ir {
namespace {

constexpr size_t kMaxOperands = 9;  // SampleGrad on a cube or volume.
constexpr size_t kInitialTableSize = 512;

uint32_t hashOf(Op op, uint32_t immediate, std::span<const Value> operands) {
    constexpr uint64_t kGoldenRatio = 0x9E3779B97F4A7C15;
    uint64_t hash = ((uint64_t{immediate} << 8) | static_cast<uint8_t>(op)) * kGoldenRatio;
    for (const Value operand : operands) {
        hash = (std::rotl(hash, 23) ^ operand.bits ^ (operand.isConstant ? 1ULL << 32 : 0)) *
               kGoldenRatio;
    }
    return hash >> 32;
}

/// The order of a commutative operation's operands: older values first, constants last.
bool comesBefore(Value a, Value b) {
    return std::pair(a.isConstant, a.bits) < std::pair(b.isConstant, b.bits);
}

uint32_t findOrAddPort(std::vector<Port>& ports, const Port& port) {
    const auto index = static_cast<uint32_t>(std::ranges::find(ports, port) - ports.begin());
    if (index == ports.size()) ports.push_back(port);
    return index;
}

}  // namespace

struct Builder::State {
    static constexpr uint32_t kEmpty = ~0U;

    /// An open arm of an If, or body of a Loop.
    struct Bracket {
        Op opener = Op::If;
        Value condition;
        uint32_t scope = 0;
        uint32_t loopScope = 0;  ///< Of the innermost loop, which may be this bracket.
        size_t factCount = 0;    ///< Outside it.
    };
    struct TableEntry {
        uint32_t hash = 0;
        uint32_t instruction = kEmpty;
    };
    /// What a scalar local was last seen to hold, and in which scope.
    struct Content {
        Value value;
        uint32_t scope = 0;
    };

    explicit State(Function& target)
        : function(target), facts(target), scopeOf(target.instructions.size()) {}

    Value append(Op op, Type type, std::span<const Value> operands = {}, uint32_t immediate = 0) {
        const auto index = static_cast<uint32_t>(function.instructions.size());
        // Copying a whole Instruction would have to wait for the stores of its parts.
        Instruction& instruction = function.instructions.emplace_back();
        instruction.op = op;
        instruction.type = type;
        instruction.operandCount = static_cast<uint16_t>(operands.size());
        instruction.firstOperand = static_cast<uint32_t>(function.operands.size());
        instruction.immediate = immediate;
        instruction.location.file = location.file;
        instruction.location.offset = location.offset;
        for (const Value operand : operands) function.operands.push_back(operand);
        scopeOf.push_back(brackets.back().scope);
        return {type, false, index};
    }

    /// Value numbering: reuses an equal instruction if it is still visible. An entry whose scope
    /// has closed stays until an equal instruction replaces it.
    Value findOrAppend(Op op, Type type, std::span<const Value> operands, uint32_t immediate) {
        const auto isEqual = [&](const Instruction& other) {
            return other.op == op && other.type == type && other.immediate == immediate &&
                   std::ranges::equal(function.operandsOf(other), operands);
        };
        uint32_t* entry = firstUserOfNewest(operands);
        if (!entry || (*entry != kEmpty && !isEqual(function.instructions[*entry])))
            entry = &tableEntry(hashOf(op, immediate, operands), isEqual);
        if (*entry != kEmpty && isOpen(scopeOf[*entry])) return {type, false, *entry};
        *entry = static_cast<uint32_t>(function.instructions.size());
        return append(op, type, operands, immediate);
    }

    /// Most values are used once, and soon. An entry that is kept with the newest operand is then
    /// in the processor's cache, as one in a large hash table is not. Null if all are constants.
    uint32_t* firstUserOfNewest(std::span<const Value> operands) {
        size_t end = 0;
        for (const Value operand : operands) {
            if (!operand.isConstant) end = std::max(end, size_t{operand.bits} + 1);
        }
        if (end > firstUsers.size()) firstUsers.resize(2 * end, kEmpty);
        return end > 0 ? &firstUsers[end - 1] : nullptr;
    }

    /// If it is empty, the caller must fill it.
    template <typename Matches>
    uint32_t& tableEntry(uint32_t hash, Matches matches) {
        if (2 * tableCount >= table.size()) growTable();
        TableEntry& entry = probe(hash, matches);
        if (entry.instruction == kEmpty) ++tableCount;
        entry.hash = hash;
        return entry.instruction;
    }

    template <typename Matches>
    TableEntry& probe(uint32_t hash, Matches matches) {
        for (size_t position = hash;; ++position) {
            TableEntry& entry = table[position & (table.size() - 1)];
            if (entry.instruction == kEmpty) return entry;
            if (entry.hash == hash && matches(function.instructions[entry.instruction])) {
                return entry;
            }
        }
    }

    void growTable() {
        std::vector<TableEntry> old(std::max(kInitialTableSize, 4 * table.size()));
        old.swap(table);
        for (const TableEntry& entry : old) {
            if (entry.instruction == kEmpty) continue;
            probe(entry.hash, [](const Instruction&) { return false; }) = entry;
        }
    }

    bool isOpen(uint32_t scope) const { return closed[scope] == 0; }

    void open(Op opener, Value condition = Value::boolean(true)) {
        const auto scope = static_cast<uint32_t>(closed.size());
        const uint32_t loopScope = opener == Op::Loop ? scope : brackets.back().loopScope;
        closed.push_back(0);
        brackets.push_back({opener, condition, scope, loopScope, facts.known().size()});
        facts.assume(condition, opener == Op::If);
    }

    void close(Op opener) {
        const Bracket& bracket = brackets.back();
        SHADEKILN_CHECK(brackets.size() > 1 && bracket.opener == opener);
        closed[bracket.scope] = 1;
        facts.keepFirst(bracket.factCount);
        lastCondition = bracket.condition;
        brackets.pop_back();
    }

    Value clampIndex(uint32_t local, Value index) const {
        const uint32_t last = function.locals[local].length - 1;
        if (!index.isConstant && last > 0) return index;
        return Value::integer(std::min(index.bits, last));
    }

    /// The value that a scalar local is known to hold here. A store in a closed scope may not have
    /// run. A store before the current loop may have been overwritten by an earlier iteration.
    std::optional<Value> recall(uint32_t local) const {
        if (local >= contents.size()) return {};
        const auto [value, scope] = contents[local];
        if (value.type == Type::Void || !isOpen(scope) || scope < brackets.back().loopScope) {
            return {};
        }
        return value;
    }

    void remember(uint32_t local, Value value) {
        if (function.locals[local].length > 1) return;
        if (local >= contents.size()) contents.resize(2 * function.locals.size());
        contents[local] = {value, brackets.back().scope};
    }

    Function& function;
    Location location;
    Facts facts;
    std::vector<Bracket> brackets{Bracket{}};
    Value lastCondition;               ///< Of the If that closed last.
    std::vector<uint32_t> scopeOf;     ///< By instruction.
    std::vector<uint8_t> closed{0};    ///< By scope; they are numbered as they open.
    std::vector<uint32_t> firstUsers;  ///< By instruction.
    std::vector<TableEntry> table;
    size_t tableCount = 0;
    std::vector<Content> contents;  ///< By local.
};

Builder::Builder(Function& function) : state_(std::make_unique<State>(function)) {}

Builder::~Builder() = default;

Function& Builder::function() const {
    return state_->function;
}

void Builder::setLocation(Location location) {
    state_->location = location;
}

bool Builder::isVisible(Value value) const {
    return value.isConstant || state_->isOpen(state_->scopeOf[value.bits]);
}

Value Builder::resolve(Value value) const {
    return state_->facts.resolve(value);
}

Value Builder::emit(Op op, std::span<const Value> operands, uint32_t immediate) {
    const OpInfo& about = info(op);
    SHADEKILN_CHECK(about.kind == OpKind::Texture ? operands.size() <= kMaxOperands
                                                  : operands.size() == about.operandCount);
    std::array<Value, kMaxOperands> storage;
    const std::span<Value> resolved(storage.data(), operands.size());
    std::ranges::transform(operands, storage.begin(), [&](Value value) { return resolve(value); });

    if (isSeenOutside(op)) {
        if (op != Op::Discard || resolved[0] != Value::boolean(false))
            state_->append(op, Type::Void, resolved);
        return {};
    }
    SHADEKILN_CHECK(about.isRepeatable());
    if (about.kind == OpKind::Derivative && resolved[0].isConstant) return Value::real(0);
    if (about.kind == OpKind::Pure) {
        if (std::ranges::all_of(resolved, &Value::isConstant)) return evaluate(op, resolved);
        if (about.commutative && comesBefore(resolved[1], resolved[0])) {
            std::swap(resolved[0], resolved[1]);
        }
        if (const auto simpler = applyIdentities(*this, op, resolved)) return resolve(*simpler);
    }
    return resolve(state_->findOrAppend(op, resultType(op, resolved), resolved, immediate));
}

Value Builder::input(const Port& port) {
    return state_->findOrAppend(Op::Input, port.type, {}, findOrAddPort(function().inputs, port));
}

void Builder::output(const Port& port, Value value) {
    state_->append(Op::Output, Type::Void, std::array{value},
                   findOrAddPort(function().outputs, port));
}

Value Builder::uniform(uint32_t uniform, Type type, Value wordIndex) {
    return state_->findOrAppend(Op::Uniform, type, std::array{resolve(wordIndex)}, uniform);
}

uint32_t Builder::addLocal(Local local) {
    std::vector<Local>& locals = state_->function.locals;
    locals.push_back(std::move(local));
    return locals.size() - 1;
}

std::optional<Value> Builder::contentOf(uint32_t local) const {
    const std::optional<Value> content = state_->recall(local);
    return content ? resolve(*content) : content;
}

Value Builder::load(uint32_t local, Value index) {
    if (const std::optional<Value> content = contentOf(local)) return *content;
    const Value value = state_->append(Op::Load, function().locals[local].type,
                                       std::array{state_->clampIndex(local, index)}, local);
    state_->remember(local, value);
    return value;
}

void Builder::store(uint32_t local, Value index, Value value) {
    state_->append(Op::Store, Type::Void, std::array{state_->clampIndex(local, index), value},
                   local);
    state_->remember(local, value);
}

void Builder::beginIf(Value condition) {
    condition = resolve(condition);
    state_->append(Op::If, Type::Void, std::array{condition});
    state_->open(Op::If, condition);
}

void Builder::beginElse() {
    state_->close(Op::If);
    state_->append(Op::Else, Type::Void);
    state_->open(Op::Else, state_->lastCondition);
}

void Builder::endIf() {
    if (state_->brackets.back().opener == Op::If) beginElse();
    state_->close(Op::Else);
    state_->append(Op::EndIf, Type::Void);
}

Value Builder::merge(Value ifTrue, Value ifFalse) {
    if (ifTrue == ifFalse) return ifTrue;
    if (ifTrue == Value::boolean(true) && ifFalse == Value::boolean(false)) {
        return state_->lastCondition;
    }
    // An existing Merge may be reused only if an operand comes from inside an arm, because only
    // then is it sure to belong to this If.
    const std::array arms = {ifTrue, ifFalse};
    if (isVisible(ifTrue) && isVisible(ifFalse))
        return state_->append(Op::Merge, ifTrue.type, arms);
    return state_->findOrAppend(Op::Merge, ifTrue.type, arms, 0);
}

void Builder::beginLoop(LoopHint hint) {
    state_->append(Op::Loop, Type::Void, {}, static_cast<uint32_t>(hint));
    state_->open(Op::Loop);
}

Value Builder::carry(Value initial) {
    initial = resolve(initial);
    const Value carried = state_->append(Op::Carry, initial.type, std::array{initial, initial});
    setNext(carried, carried);
    return carried;
}

void Builder::setNext(Value carried, Value next) {
    Function& target = state_->function;
    SHADEKILN_CHECK(isResultOf(target, carried, Op::Carry));
    target.operands[target.instructions[carried.bits].firstOperand + 1] = next;
}

void Builder::endLoop(Value repeatCondition) {
    state_->close(Op::Loop);
    state_->append(Op::EndLoop, Type::Void, std::array{repeatCondition});
}

Value Builder::exit(Value inLastIteration) {
    if (isVisible(inLastIteration)) return inLastIteration;
    return state_->findOrAppend(Op::Exit, inLastIteration.type, std::array{inLastIteration}, 0);
}

}  // namespace shadekiln::ir
