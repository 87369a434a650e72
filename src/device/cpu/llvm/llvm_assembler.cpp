#include "device/cpu/llvm/llvm_assembler.h"

#include <numeric>

#include <llvm/IR/Module.h>

#include "device/cpu/llvm/arithmetic.h"

namespace shadekiln::cpu {
namespace {

constexpr unsigned kWordBits = 32;
constexpr llvm::Align kWordAlignment = llvm::Align::Constant<alignof(uint32_t)>();

llvm::Align alignmentOf(const Place& place, unsigned lanes) {
    if (place.kind != Place::Kind::Row) return kWordAlignment;
    return llvm::Align(std::min<size_t>(alignof(Row), lanes * sizeof(uint32_t)));
}

}  // namespace

LlvmAssembler::LlvmAssembler(llvm::Module& module, llvm::StringRef name, Widths widths)
    : builder_(module.getContext()),
      function_(llvm::Function::Create(
          llvm::FunctionType::get(builder_.getVoidTy(), {builder_.getPtrTy()}, false),
          llvm::Function::ExternalLinkage, name, module)),
      widths_(widths) {
    function_->setDoesNotThrow();
    builder_.SetInsertPoint(addBlock());
    Value* invocation = function_->getArg(0);
    for (const size_t pointer : kMemoryPointers) {
        memories_.push_back(builder_.CreateLoad(
            builder_.getPtrTy(), builder_.CreatePtrAdd(invocation, builder_.getInt64(pointer))));
    }
    memories_.push_back(invocation);
}

llvm::Function& LlvmAssembler::finish() {
    builder_.CreateRetVoid();
    return *function_;
}

Register LlvmAssembler::constant(ir::Value value, Width width) {
    return keep(Arithmetic(builder_, lanesOf(width)).constant(value));
}

Register LlvmAssembler::compute(ir::Op op, std::span<const Register> operands) {
    llvm::SmallVector<Value*, 3> values;
    for (const Register operand : operands) values.push_back(valueOf(operand));
    const bool isVector = values.back()->getType()->isVectorTy();
    return keep(Arithmetic(builder_, isVector ? sliceLanes_ : 1).emit(op, values));
}

Register LlvmAssembler::shuffleQuads(Register value, std::array<uint8_t, 4> sources) {
    llvm::SmallVector<int> lanes;
    for (int lane = 0; lane < static_cast<int>(sliceLanes_); ++lane)
        lanes.push_back(lane - lane % 4 + sources[lane % 4]);
    return keep(builder_.CreateShuffleVector(valueOf(value), lanes));
}

Register LlvmAssembler::load(const Place& place, ir::Type type, Width width) {
    const unsigned lanes = lanesOf(width);
    const Arithmetic arithmetic(builder_, lanes);
    Value* address = addressOf(place);
    if (place.kind == Place::Kind::LaneSet) {
        return keep(builder_.CreateBitCast(builder_.CreateLoad(builder_.getIntNTy(lanes), address),
                                           arithmetic.typeOf(type)));
    }
    llvm::Type* stored = arithmetic.typeOf(type == ir::Type::Bool ? ir::Type::Int : type);
    Value* words = nullptr;
    if (address->getType()->isVectorTy()) {
        words = builder_.CreateMaskedGather(stored, address, kWordAlignment);
    } else if (place.kind == Place::Kind::Row) {
        words = builder_.CreateAlignedLoad(stored, address, alignmentOf(place, lanes));
    } else {
        words = builder_.CreateLoad(stored->getScalarType(), address);
        if (lanes > 1) words = builder_.CreateVectorSplat(lanes, words);
    }
    return keep(type == ir::Type::Bool ? builder_.CreateIsNotNull(words) : words);
}

void LlvmAssembler::store(const Place& place, Register value) {
    Value* address = addressOf(place);
    Value* words = valueOf(value);
    if (place.kind == Place::Kind::LaneSet) {
        builder_.CreateStore(builder_.CreateBitCast(words, builder_.getIntNTy(sliceLanes_)),
                             address);
        return;
    }
    if (words->getType()->getScalarSizeInBits() != kWordBits)
        words = builder_.CreateZExt(words, words->getType()->getWithNewBitWidth(kWordBits));
    if (address->getType()->isVectorTy())
        builder_.CreateMaskedScatter(words, address, kWordAlignment);
    else
        builder_.CreateAlignedStore(words, address, alignmentOf(place, sliceLanes_));
}

Register LlvmAssembler::loadSet(const Place& place) {
    if (place.kind == Place::Kind::LaneSet) return keep(loadSlices(place, kLanes));
    auto* row = llvm::FixedVectorType::get(builder_.getInt32Ty(), kBatchLanes);
    Value* words = builder_.CreateAlignedLoad(row, startOf(place), alignmentOf(place, kBatchLanes));
    return keep(builder_.CreateBitCast(
        builder_.CreateIsNotNull(words),
        llvm::FixedVectorType::get(builder_.getIntNTy(kLanes), kBatchVectors)));
}

void LlvmAssembler::storeSet(const Place& place, Register set) {
    builder_.CreateAlignedStore(valueOf(set), startOf(place), kWordAlignment);
}

Register LlvmAssembler::hasLanes(Register set) {
    return keep(builder_.CreateIsNotNull(occupied(valueOf(set))));
}

void LlvmAssembler::forEachSlice(const Place& active, bool isSerial,
                                 const std::function<void()>& emit) {
    sliceLanes_ = isSerial ? widths_.serial : widths_.plain;
    Value* slices =
        builder_.CreateZExt(occupied(loadSlices(active, sliceLanes_)), builder_.getInt64Ty());
    llvm::BasicBlock* before = builder_.GetInsertBlock();
    llvm::BasicBlock* start = fallInto(addBlock());

    llvm::PHINode* left = builder_.CreatePHI(slices->getType(), 2);
    slice_ = builder_.CreateBinaryIntrinsic(llvm::Intrinsic::cttz, left, builder_.getTrue());
    emit();
    Value* rest = builder_.CreateAnd(left, builder_.CreateSub(left, builder_.getInt64(1)));
    left->addIncoming(slices, before);
    left->addIncoming(rest, start);
    repeatIf(builder_.CreateIsNotNull(rest), start);
}

void LlvmAssembler::sample(uint32_t fetch, const Place& active) {
    llvm::Type* word = builder_.getInt32Ty();
    auto* type =
        llvm::FunctionType::get(builder_.getVoidTy(), {builder_.getPtrTy(), word, word}, false);
    Value* sampler =
        builder_.CreateLoad(builder_.getPtrTy(), startOf({.offset = offsetof(Invocation, sample)}));
    builder_.CreateCall(
        type, sampler,
        {function_->getArg(0), builder_.getInt32(fetch), occupied(loadSlices(active, kLanes))});
}

void LlvmAssembler::beginIf(Register condition) {
    llvm::BasicBlock* taken = addBlock();
    ifEnds_.push_back(addBlock());
    builder_.CreateCondBr(valueOf(condition), taken, ifEnds_.back());
    builder_.SetInsertPoint(taken);
}

void LlvmAssembler::endIf() {
    fallInto(ifEnds_.back());
    ifEnds_.pop_back();
}

void LlvmAssembler::beginLoop() {
    loopStarts_.push_back(fallInto(addBlock()));
}

void LlvmAssembler::endLoop(Register repeats) {
    repeatIf(valueOf(repeats), loopStarts_.back());
    loopStarts_.pop_back();
}

Register LlvmAssembler::keep(Value* value) {
    values_.push_back(value);
    return static_cast<Register>(values_.size() - 1);
}

llvm::Value* LlvmAssembler::startOf(const Place& place) {
    return builder_.CreatePtrAdd(memories_[static_cast<size_t>(place.memory)],
                                 builder_.getInt64(place.offset));
}

llvm::Value* LlvmAssembler::addressOf(const Place& place) {
    Value* address = startOf(place);
    const bool isRow = place.kind == Place::Kind::Row;
    if (place.kind != Place::Kind::Word) {
        const unsigned sliceBytes = sliceLanes_ * (isRow ? kWordBits : 1) / 8;
        address = builder_.CreateGEP(llvm::ArrayType::get(builder_.getInt8Ty(), sliceBytes),
                                     address, slice_);
    }
    if (!place.index) return address;

    Value* word = valueOf(*place.index);
    if (isRow)
        word = builder_.CreateMul(word, llvm::ConstantInt::get(word->getType(), kBatchLanes));
    if (isRow && word->getType()->isVectorTy()) {
        llvm::SmallVector<uint32_t> lanes(sliceLanes_);
        std::iota(lanes.begin(), lanes.end(), 0);
        word =
            builder_.CreateAdd(word, llvm::ConstantDataVector::get(builder_.getContext(), lanes));
    }
    return builder_.CreateGEP(builder_.getInt32Ty(), address, word);
}

llvm::Value* LlvmAssembler::loadSlices(const Place& set, unsigned lanes) {
    auto* type = llvm::FixedVectorType::get(builder_.getIntNTy(lanes), kBatchLanes / lanes);
    return builder_.CreateAlignedLoad(type, startOf(set), kWordAlignment);
}

llvm::Value* LlvmAssembler::occupied(Value* slices) {
    const unsigned count = llvm::cast<llvm::FixedVectorType>(slices->getType())->getNumElements();
    Value* bits =
        builder_.CreateBitCast(builder_.CreateIsNotNull(slices), builder_.getIntNTy(count));
    return builder_.CreateZExt(bits, builder_.getInt32Ty());
}

llvm::BasicBlock* LlvmAssembler::addBlock() const {
    return llvm::BasicBlock::Create(function_->getContext(), "", function_);
}

llvm::BasicBlock* LlvmAssembler::fallInto(llvm::BasicBlock* block) {
    block->moveAfter(builder_.GetInsertBlock());
    builder_.CreateBr(block);
    builder_.SetInsertPoint(block);
    return block;
}

void LlvmAssembler::repeatIf(Value* condition, llvm::BasicBlock* start) {
    llvm::BasicBlock* after = addBlock();
    builder_.CreateCondBr(condition, start, after);
    builder_.SetInsertPoint(after);
}

}  // namespace shadekiln::cpu
